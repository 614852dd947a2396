import { useState } from "preact/hooks";
import { CAST, type CharacterId, OPPONENT_IDS } from "../cast/cast";
import { Profile } from "../cast/profile";
import { Icon } from "../parts/icon";
import { SEAT_RANGE } from "../table/state";

interface Props {
  invited: CharacterId[];
  onChange: (invited: CharacterId[]) => void;
}

export function GuestList({ invited, onChange }: Props) {
  const isFull = invited.length === SEAT_RANGE[1] - 1;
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
                disabled={isFull && !isInvited}
                onChange={() =>
                  onChange(isInvited ? invited.filter((each) => each !== id) : [...invited, id])
                }
              />
            </label>
          );
        })}
    </details>
  );
}
