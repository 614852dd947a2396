import { useState } from "preact/hooks";
import { CAST, type CharacterId, OPPONENT_IDS } from "../../data/cast";
import { SEAT_RANGE, type TableRules } from "../../data/table";
import { Profile } from "../../ui/cast/profile";
import { Icon } from "../../ui/parts/icon";

interface Props {
  rules: TableRules;
  onChange: (part: Partial<TableRules>) => void;
}

/** Picking never changes the number of seats. Heads-up, a new pick takes the other's place. */
export function GuestList({ rules: { seats, invited }, onChange }: Props) {
  const isFull = invited.length === seats - 1;
  const isHeadsUp = seats === SEAT_RANGE[0];
  const toggle = (id: CharacterId) => {
    if (invited.includes(id)) onChange({ invited: invited.filter((each) => each !== id) });
    else onChange({ invited: isHeadsUp ? [id] : [...invited, id] });
  };
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="guests" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        Who sits down <b>{invited.map((id) => CAST[id].name).join(", ") || "Anyone"}</b>
        <Icon name="down" />
      </summary>
      <p>Those you pick get a seat. Any seats left go to whoever turns up.</p>
      {isOpen &&
        OPPONENT_IDS.map((id) => {
          const isInvited = invited.includes(id);
          return (
            <label key={id}>
              <Profile id={id} />
              <input
                type="checkbox"
                checked={isInvited}
                disabled={isFull && !isInvited && !isHeadsUp}
                onChange={() => toggle(id)}
              />
            </label>
          );
        })}
      {isFull && (
        <p class="full">
          <span role="status">
            {isHeadsUp ? "Heads-up has one opponent." : `All ${seats} seats are taken.`}
          </span>
          {seats < SEAT_RANGE[1] && (
            <button
              type="button"
              class="quiet filled"
              onClick={() => onChange({ seats: seats + 1, invited })}
            >
              Add a seat
            </button>
          )}
        </p>
      )}
    </details>
  );
}
