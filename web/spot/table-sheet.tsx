import { useState } from "preact/hooks";
import { CAST, type CharacterId, STYLE_NAMES } from "../cast/cast";
import { formatNumber, parseAmount, type Units } from "../parts/amounts";
import { Choice } from "../parts/choice";
import { Icon } from "../parts/icon";
import { Sheet } from "../parts/sheet";
import { capitalised } from "../parts/wording";
import { DEPTHS, DIFFICULTIES, SEAT_RANGE, STRUCTURES } from "../table/state";
import { type Spot, STACK_RANGE, withSeats, withSitter } from "./spot";

interface Props {
  spot: Spot;
  positions: string[];
  units: Units;
  onEdit: (part: Partial<Spot>) => void;
  onClose: () => void;
}

function SeatRow({ spot, player, positions, units, onEdit }: Props & { player: number }) {
  const [typing, setTyping] = useState<string | null>(null);
  const text = typing ?? formatNumber(spot.stacks[player] ?? 0, units);
  const typed = parseAmount(text, STACK_RANGE, units);
  const position = positions[player] ?? "";
  const type = (next: string) => {
    setTyping(next);
    const found = parseAmount(next, STACK_RANGE, units);
    if ("chips" in found)
      onEdit({ stacks: spot.stacks.map((stack, at) => (at === player ? found.chips : stack)) });
  };
  return (
    <li>
      <b>{position}</b>
      <select
        class="entry"
        aria-label={`${position} player`}
        value={spot.cast[player]}
        onChange={(event) =>
          onEdit(withSitter(spot, player, event.currentTarget.value as CharacterId))
        }
      >
        {Object.entries(CAST).map(([id, { name, style }]) => (
          <option
            key={id}
            value={id}
            disabled={spot.cast[player] === "you" && !spot.cast.includes(id as CharacterId)}
          >
            {style ? `${name} · ${STYLE_NAMES[style].short}` : name}
          </option>
        ))}
      </select>
      <input
        class="entry"
        type="text"
        inputMode="decimal"
        autocomplete="off"
        aria-label={`${position} stack`}
        aria-invalid={"problem" in typed}
        value={text}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={() => setTyping(null)}
      />
      {"problem" in typed && (
        <p class="warning" role="alert">
          {typed.problem}
        </p>
      )}
    </li>
  );
}

export function TableSheet(props: Props) {
  const { spot, positions, units, onEdit, onClose } = props;
  const { cast, stacks } = spot;
  const seats = cast.length;
  const isEven = stacks.every((stack) => stack === stacks[0]);
  return (
    <Sheet title="The table" onClose={onClose}>
      <div class="sheet-body spot-table">
        <div class="tool-row">
          <button
            type="button"
            class="quiet filled"
            aria-label="Fewer seats"
            disabled={seats === SEAT_RANGE[0]}
            onClick={() => onEdit(withSeats(spot, -1))}
          >
            <Icon name="minus" />
          </button>
          <output>{seats} seats</output>
          <button
            type="button"
            class="quiet filled"
            aria-label="More seats"
            disabled={seats === SEAT_RANGE[1]}
            onClick={() => onEdit(withSeats(spot, 1))}
          >
            <Icon name="plus" />
          </button>
        </div>
        <Choice
          title="Your position"
          options={[...cast.keys()]}
          value={cast.indexOf("you")}
          label={(player) => positions[player]}
          onChange={(player) => onEdit(withSitter(spot, player, "you"))}
        />
        <Choice
          title="All stacks"
          options={DEPTHS}
          value={isEven ? (stacks[0] ?? 0) / units.bigBlind : 0}
          label={(depth) => `${depth} bb`}
          onChange={(depth) => onEdit({ stacks: stacks.map(() => depth * units.bigBlind) })}
        />
        <p class="note">
          Stacks are in {units.unit === "chips" ? "chips" : "big blinds"}. The big blind is{" "}
          {units.bigBlind} chips.
        </p>
        <ul aria-label="Seats">
          {cast.map((_, player) => (
            <SeatRow key={player} {...props} player={player} />
          ))}
        </ul>
        <Choice
          title="Game"
          options={STRUCTURES}
          value={spot.structure}
          label={capitalised}
          onChange={(structure) => onEdit({ structure })}
        />
        <Choice
          title="Ante"
          options={["None", "Big blind"]}
          value={spot.hasAnte ? "Big blind" : "None"}
          label={String}
          onChange={(ante) => onEdit({ hasAnte: ante !== "None" })}
        />
        <Choice
          title="Opponents"
          options={DIFFICULTIES}
          value={spot.difficulty}
          label={capitalised}
          onChange={(difficulty) => onEdit({ difficulty })}
        />
      </div>
      <footer class="tool-row">
        <button
          type="button"
          class="quiet filled"
          disabled={spot.actions.length + spot.board.length === 0}
          onClick={() => onEdit({ actions: [], board: [] })}
        >
          Clear action and board
        </button>
        <button type="button" class="quiet filled leading" onClick={onClose}>
          Done
        </button>
      </footer>
    </Sheet>
  );
}
