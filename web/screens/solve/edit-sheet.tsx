import "./sheets.css";
import { useId, useState } from "preact/hooks";
import type { StreetTable } from "../../../workers/protocol";
import { STRUCTURES } from "../../data/table";
import type { Room } from "../../game/room";
import { Field } from "../../ui/lab/field";
import { readRange } from "../../ui/lab/own-ranges";
import { RangeSheet } from "../../ui/lab/range-sheet";
import { describeSize, sizeOf } from "../../ui/lab/range-text";
import type { SolveSpot } from "../../ui/lab/solve-spot";
import { AmountField } from "../../ui/parts/amount-field";
import { formatNumber, parseAmount, type Units } from "../../ui/parts/amounts";
import { Choice } from "../../ui/parts/choice";
import { Sheet } from "../../ui/parts/sheet";
import { useSteadyReply } from "../../ui/parts/use-reply";
import { capitalised } from "../../ui/parts/wording";
import { SizePicker } from "./size-picker";
import { STREET_NAMES, unitsOf } from "./wording";

const MOST_BIG_BLINDS = 10_000;
/** The rake is typed in percent, and read as hundredths of one. */
const PERCENT: Units = { unit: "chips", bigBlind: 1, money: { chipsPerUnit: 100, currency: "" } };
const [WHOLE, MOST_RAKE] = [10_000, 5000];

interface NumberProps {
  title: string;
  value: number | null;
  span: [number, number];
  units: Units;
  /** Null where it was left blank, if it may be. */
  onChange: (value: number | null) => void;
  isOptional?: boolean;
}

/** What is refused stays in the field with the reason, and the spot keeps the last good number. */
function NumberField({ title, value, span, units, isOptional, onChange }: NumberProps) {
  const [text, setText] = useState(value === null ? "" : formatNumber(value, units));
  const [problem, setProblem] = useState("");
  const note = useId();
  const type = (typed: string) => {
    setText(typed);
    const read = isOptional && !typed.trim() ? { chips: null } : parseAmount(typed, span, units);
    setProblem("problem" in read ? read.problem : "");
    if ("chips" in read) onChange(read.chips);
  };
  return (
    <div>
      <small aria-hidden="true">{title}</small>
      <AmountField
        class="entry"
        aria-label={title}
        aria-describedby={note}
        text={text}
        isInvalid={Boolean(problem)}
        onType={type}
        onEnter={() => {}}
      />
      <p id={note} class="warning" role="alert">
        {problem}
      </p>
    </div>
  );
}

interface RangeProps {
  room: Room;
  title: string;
  text: string;
  board: string[];
  onText: (text: string) => void;
}

function RangeField({ room, title, text, board, onText }: RangeProps) {
  const [isPainting, setPainting] = useState(false);
  const { value: read, isStale } = useSteadyReply(
    (signal) => readRange(room.pool, text, signal),
    [text],
  );
  return (
    <div>
      <small aria-hidden="true">
        {title} {read && !read.mistake && `· ${describeSize(sizeOf(read.weights, board))}`}
      </small>
      <Field
        label={title}
        placeholder="Such as QQ+, AKs, A5s:50%"
        text={text}
        mistake={isStale ? undefined : read?.mistake}
        onInput={onText}
      >
        <button
          type="button"
          class="quiet filled"
          aria-label={`Paint: ${title}`}
          onClick={() => setPainting(true)}
        >
          Paint
        </button>
      </Field>
      {isPainting && read && (
        <RangeSheet
          room={room}
          title={title}
          initial={read.weights}
          known={board}
          ifEmpty="The range is empty."
          onText={onText}
          onClose={() => setPainting(false)}
        />
      )}
    </div>
  );
}

interface Props {
  room: Room;
  spot: SolveSpot;
  /** Called as it closes. */
  onDone: (spot: SolveSpot) => void;
}

export function EditSheet({ room, spot: initial, onDone }: Props) {
  const [spot, setSpot] = useState(initial);
  const { table, rake, sizes, ranges, positions } = spot;
  const edit = (part: Partial<SolveSpot>) => setSpot((now) => ({ ...now, ...part }));
  // A hand's own bets would no longer fit.
  const retable = (part: Partial<StreetTable>) =>
    edit({ table: { ...table, ...part }, exact: [], given: 0 });
  const chips = {
    span: [1, MOST_BIG_BLINDS * table.bigBlind] as [number, number],
    units: unitsOf(spot),
  };
  return (
    <Sheet title="The spot" onClose={() => onDone(spot)}>
      <div class="sheet-body solve-edit">
        {([0, 1] as const).map((player) => (
          <RangeField
            key={player}
            room={room}
            title={`${positions[player]}, ${player ? "in" : "out of"} position`}
            text={ranges[player]}
            board={table.board}
            onText={(text) => edit({ ranges: player ? [ranges[0], text] : [text, ranges[1]] })}
          />
        ))}
        <div class="pairs">
          <NumberField
            title="Pot, bb"
            value={table.pot}
            {...chips}
            onChange={(pot) => pot && retable({ pot })}
          />
          <NumberField
            title="Effective stack, bb"
            value={table.stack}
            {...chips}
            onChange={(stack) => stack && retable({ stack })}
          />
        </div>
        <div class="pairs">
          {sizes.map((street, at) =>
            (["bets", "raises"] as const).map(
              (kind) =>
                at >= table.board.length - 3 && (
                  <SizePicker
                    key={kind}
                    title={`${STREET_NAMES[at]} ${kind}`}
                    sizes={street[kind]}
                    onChange={(chosen) =>
                      edit({
                        sizes: sizes.map((old) =>
                          old === street ? { ...old, [kind]: chosen } : old,
                        ),
                      })
                    }
                  />
                ),
            ),
          )}
        </div>
        <small>
          Sizes are shares of the pot, and for a raise of the pot after calling. Each one makes the
          solve slower.
        </small>
        {table.standings ? (
          <button
            type="button"
            class="quiet filled"
            onClick={() => edit({ table: { ...table, standings: null } })}
          >
            Count chips, not prizes
          </button>
        ) : (
          <div class="pairs">
            <NumberField
              title="Rake, %"
              value={Math.round(rake.share * WHOLE)}
              span={[0, MOST_RAKE]}
              units={PERCENT}
              isOptional
              onChange={(parts) => edit({ rake: { ...rake, share: (parts ?? 0) / WHOLE } })}
            />
            <NumberField
              title="Rake cap, bb"
              value={rake.cap}
              {...chips}
              isOptional
              onChange={(cap) => edit({ rake: { ...rake, cap } })}
            />
          </div>
        )}
        <Choice
          title="Game"
          options={STRUCTURES}
          value={table.structure}
          label={capitalised}
          onChange={(structure) => retable({ structure })}
        />
      </div>
      <footer class="tool-row">
        <button type="button" class="quiet filled leading" onClick={() => onDone(spot)}>
          Solve
        </button>
      </footer>
    </Sheet>
  );
}
