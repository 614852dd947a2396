import "./sheets.css";
import { useState } from "preact/hooks";
import type { Pool } from "../../../workers/pool";
import type { Style } from "../../../workers/protocol";
import { STYLE_NAMES } from "../../data/cast";
import { HOLDINGS } from "../../ui/lab/rows";
import type { Lock } from "../../ui/lab/solve-spot";
import { frequency } from "../../ui/parts/figures";
import { tonesOf } from "../../ui/parts/hand-grid";
import { type Chances, MixPainter } from "../../ui/parts/mix-painter";
import { Select } from "../../ui/parts/select";
import { Sheet } from "../../ui/parts/sheet";
import { HANDS } from "../../ui/parts/starting-hands";
import { useSteadyReply } from "../../ui/parts/use-reply";
import {
  EVERY_HOLDING,
  fillOf,
  holdingsOfKind,
  KIND_NAMES,
  KINDS,
  measureOf,
  SQUARES,
} from "./figures";
import { HABITS, habitsAt, underPaint, withPaint } from "./locks";
import type { Place } from "./place";
import { briefMove, unitsOf } from "./wording";

const STYLES = Object.keys(STYLE_NAMES) as Style[];

interface Props {
  pool: Pick<Pool, "ask" | "run">;
  place: Place;
  /** Null unlocks. */
  onLock: (lock: Lock | null) => void;
  onClose: () => void;
}

const toHundredths = (mix: Chances) => mix.map((chance) => Number(chance.toFixed(2)));

export function LockSheet({
  pool,
  place: { spot, path, base, lock: kept },
  onLock,
  onClose,
}: Props) {
  const { node } = base;
  const player = node.player as 0 | 1;
  const [lock, setLock] = useState<Lock>(
    kept ?? { path, actions: node.actions, character: null, squares: {}, kinds: {} },
  );
  const { value: under = base.strategy, error } = useSteadyReply(
    (signal) => underPaint(pool, base, lock.character, signal),
    [base, lock.character],
  );
  const measure = measureOf({ ...base, strategy: withPaint(base, under, lock) }, player);
  const squares = SQUARES.map(measure);
  const mixes = squares.map((figures) => figures?.mix ?? []);
  const tones = tonesOf(node.moves);
  const actions = node.moves.map((move, at) => ({
    name: briefMove(move, unitsOf(spot)),
    tone: tones[at] ?? "call",
  }));
  const become = (character: string | null) =>
    setLock({ ...lock, character, squares: {}, kinds: {} });
  const paintSquares = (painted: Chances[]) => {
    const changed = painted.flatMap((mix, square) =>
      mix.length > 0 && String(mix) !== String(mixes[square])
        ? [[HANDS[square], toHundredths(mix)]]
        : [],
    );
    setLock((now) => ({ ...now, squares: { ...now.squares, ...Object.fromEntries(changed) } }));
  };
  const paintKind = (kind: (typeof KINDS)[number], mix: Chances) => {
    const covered = holdingsOfKind(base, kind).map((at) => HANDS[HOLDINGS[at]?.square ?? 0]);
    const squares = Object.entries(lock.squares).filter(([hand]) => !covered.includes(hand));
    setLock({
      ...lock,
      squares: Object.fromEntries(squares),
      kinds: { ...lock.kinds, [kind]: toHundredths(mix) },
    });
  };
  const finish = (chosen: Lock | null) => () => {
    onLock(chosen);
    onClose();
  };
  const overall = measure(EVERY_HOLDING)?.mix ?? [];
  return (
    <Sheet title={`How ${spot.positions[player]} plays here`} onClose={onClose}>
      <div class="sheet-body solve-lock">
        <fieldset class="solve-pills" aria-label="Habits">
          {habitsAt(node).map((habit) => (
            <button
              key={habit}
              type="button"
              class="quiet filled"
              aria-pressed={lock.character === habit}
              onClick={() => become(lock.character === habit ? null : habit)}
            >
              {HABITS[habit].name}
            </button>
          ))}
        </fieldset>
        <Select
          title="Or as an opponent of this style"
          options={["", ...STYLES]}
          value={STYLES.find((style) => style === lock.character) ?? ""}
          label={(style) => STYLE_NAMES[style as Style]?.full ?? "None"}
          onChange={(style) => become(style || null)}
        />
        <MixPainter
          label="What each hand does"
          actions={actions}
          weights={squares.map((figures, square) => fillOf(base, square, figures))}
          mixes={mixes}
          onChange={paintSquares}
        >
          {(brush) => (
            <fieldset class="solve-pills">
              <legend>Paint a whole class</legend>
              {KINDS.map((kind) => {
                const figures = measure(holdingsOfKind(base, kind));
                return (
                  figures && (
                    <button
                      key={kind}
                      type="button"
                      class="quiet filled"
                      onClick={() => paintKind(kind, brush(figures.mix))}
                    >
                      {KIND_NAMES[kind]}
                    </button>
                  )
                );
              })}
            </fieldset>
          )}
        </MixPainter>
      </div>
      <p class={error ? "note warning" : "note"} role="status">
        {error?.message ??
          actions.map(({ name }, at) => `${name}: ${frequency(overall[at] ?? 0)}`).join(" · ")}
      </p>
      <footer class="tool-row">
        {kept && (
          <button type="button" class="quiet filled" onClick={finish(null)}>
            Unlock
          </button>
        )}
        <button type="button" class="quiet filled leading" onClick={finish(lock)}>
          Lock and solve
        </button>
      </footer>
    </Sheet>
  );
}
