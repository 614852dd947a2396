import { useState } from "preact/hooks";
import { CAST, type CharacterId, STYLE_NAMES } from "../../data/cast";
import { DIFFICULTIES, SEAT_RANGE, STRUCTURES } from "../../data/table";
import { DEPTHS } from "../../game/state";
import { AmountField } from "../../ui/parts/amount-field";
import { formatAmount, formatNumber, parseAmount, type Units } from "../../ui/parts/amounts";
import { Choice } from "../../ui/parts/choice";
import { Icon } from "../../ui/parts/icon";
import { Sheet } from "../../ui/parts/sheet";
import { capitalised } from "../../ui/parts/wording";
import { type Spot, STACK_RANGE, withSeats, withSitter } from "./spot";

interface Props {
  spot: Spot;
  positions: string[];
  units: Units;
  onEdit: (part: Partial<Spot>) => void;
  /** Brings back the spot as it was before its action or board was cleared. */
  onRestore: (() => void) | undefined;
  onClose: () => void;
}

/** What stands in a stack's field, and the stack as it was before the typing began. */
interface Typing {
  text: string;
  before: number;
}

interface SeatProps extends Props {
  player: number;
  typing: Typing | undefined;
  onTyping: (typing: Typing | undefined) => void;
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

/** Text that is refused stays in the field, and the part of it that was legal is not kept. */
function SeatRow({ spot, player, positions, units, typing, onEdit, onTyping }: SeatProps) {
  const before = typing?.before ?? spot.stacks[player] ?? 0;
  const text = typing?.text ?? formatNumber(before, units);
  const typed = parseAmount(text, STACK_RANGE, units);
  const position = positions[player] ?? "";
  const type = (next: string) => {
    onTyping({ text: next, before });
    const found = parseAmount(next, STACK_RANGE, units);
    const chips = "chips" in found ? found.chips : before;
    onEdit({ stacks: spot.stacks.map((stack, at) => (at === player ? chips : stack)) });
  };
  const settle = () => "chips" in typed && onTyping(undefined);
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
      <AmountField
        class="entry"
        aria-label={`${position} stack`}
        text={text}
        isInvalid={"problem" in typed}
        onType={type}
        onEnter={settle}
        onBlur={settle}
      />
      {"problem" in typed && (
        <p class="warning" role="alert" ref={bringIntoView}>
          {typed.problem} The stack is still {formatAmount(before, units)}.
        </p>
      )}
    </li>
  );
}

export function TableSheet(props: Props) {
  const { spot, positions, units, onEdit, onRestore, onClose } = props;
  const { cast, stacks } = spot;
  const seats = cast.length;
  const isEven = stacks.every((stack) => stack === stacks[0]);
  const [typings, setTypings] = useState<Record<number, Typing | undefined>>({});
  const isRefused = Object.values(typings).some(
    (typing) => typing && "problem" in parseAmount(typing.text, STACK_RANGE, units),
  );
  const editStacks = (part: Partial<Spot>) => {
    setTypings({});
    onEdit(part);
  };
  return (
    <Sheet title="The table" onClose={onClose}>
      <div class="sheet-body spot-table">
        <div class="tool-row">
          <button
            type="button"
            class="quiet filled"
            aria-label="Fewer seats"
            disabled={seats === SEAT_RANGE[0]}
            onClick={() => editStacks(withSeats(spot, -1))}
          >
            <Icon name="minus" />
          </button>
          <output>{seats} seats</output>
          <button
            type="button"
            class="quiet filled"
            aria-label="More seats"
            disabled={seats === SEAT_RANGE[1]}
            onClick={() => editStacks(withSeats(spot, 1))}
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
          onChange={(depth) => editStacks({ stacks: stacks.map(() => depth * units.bigBlind) })}
        />
        <p class="note">
          Stacks are in {units.unit === "chips" ? "chips" : "big blinds"}. The big blind is{" "}
          {units.bigBlind} chips.
        </p>
        <ul aria-label="Seats">
          {cast.map((_, player) => (
            <SeatRow
              key={player}
              {...props}
              player={player}
              typing={typings[player]}
              onTyping={(typing) => setTypings((all) => ({ ...all, [player]: typing }))}
            />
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
      {onRestore && (
        <p class="spot-cleared" role="status">
          The hand so far was cleared.
          <button
            type="button"
            class="quiet filled"
            onClick={() => {
              setTypings({});
              onRestore();
            }}
          >
            Bring it back
          </button>
        </p>
      )}
      <footer class="tool-row">
        <button
          type="button"
          class="quiet filled"
          disabled={spot.actions.length + spot.board.length === 0}
          onClick={() => onEdit({ actions: [], board: [] })}
        >
          Clear action and board
        </button>
        <button type="button" class="quiet filled leading" disabled={isRefused} onClick={onClose}>
          Done
        </button>
      </footer>
    </Sheet>
  );
}
