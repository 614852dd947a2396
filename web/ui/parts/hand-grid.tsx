import "./hand-grid.css";
import type { Move } from "../../../workers/protocol";
import { HANDS, SIDE } from "./starting-hands";

/** A hand with less weight than this is written faintly. */
const FAINT_BELOW = 0.03;
const BET_TONES = 6;
const ARROWS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** A colour with a pattern of its own. Bets count from the smallest. */
export type Tone = "fold" | "call" | `bet-${number}`;

/** Of an action's place in the order fold, check or call, then bets from small to large. */
export function toneAt(place: number): Tone {
  return (["fold", "call"] as const)[place] ?? `bet-${Math.min(place - 1, BET_TONES)}`;
}

/** Where only some kinds of action are on offer. Bets take their colours by their order. */
export function tonesOf(moves: Pick<Move, "kind">[]): Tone[] {
  const passive = moves.filter(({ kind }) => kind !== "bet" && kind !== "raise").length;
  return moves.map(({ kind }, place) =>
    place < passive ? (kind === "fold" ? "fold" : "call") : toneAt(2 + place - passive),
  );
}

/** Shares side by side, in the order of `toneAt` unless their `tones` are given. */
export function Mix({ shares, tones }: { shares: number[]; tones?: Tone[] | undefined }) {
  return (
    <>
      {shares.map(
        (share, place) =>
          share > 0 && (
            <i
              key={place}
              data-tone={tones?.[place] ?? toneAt(place)}
              style={{ width: `${100 * share}%` }}
            />
          ),
      )}
    </>
  );
}

/** Squares are numbered as in `HANDS`. */
interface Props {
  label: string;
  /** How full each square is, from 0 to 1. */
  weights: number[];
  /** Splits each square by action, in the order of `toneAt`. */
  mixes?: number[][] | undefined;
  tones?: Tone[] | undefined;
  /** In place of mixes: a figure for each square, and its warmth from 0 to 1. */
  figures?: ({ text: string; heat: number } | undefined)[] | undefined;
  marked?: number | undefined;
  /** Makes the squares buttons, with one tab stop and arrow keys. Without it, it is a picture. */
  picking?: {
    picked: number;
    onPick(square: number): void;
    describe(square: number): string;
    /** Makes each button a switch, which is on while its square has weight. */
    onToggle?(square: number, event: MouseEvent): void;
  };
}

function moveFocus(event: KeyboardEvent, from: number): void {
  const [down, right] = ARROWS[event.key] ?? [];
  if (down === undefined || right === undefined) return;
  event.preventDefault();
  event.stopPropagation();
  const within = (place: number) => Math.min(Math.max(place, 0), SIDE - 1);
  const to = within(Math.floor(from / SIDE) + down) * SIDE + within((from % SIDE) + right);
  const squares = (event.currentTarget as HTMLElement).parentElement?.children;
  (squares?.[to] as HTMLElement | undefined)?.focus();
}

/** All starting hands, 13 by 13. */
export function HandGrid({ label, weights, mixes, tones, figures, marked, picking }: Props) {
  const squares = HANDS.map((hand, square) => {
    const [weight, figure] = [weights[square] ?? 0, figures?.[square]];
    const look = {
      class: square === marked ? "square held" : "square",
      "data-faint": weight < FAINT_BELOW,
      children: (
        <>
          <span style={{ height: `${100 * weight}%`, "--heat": figure && `${100 * figure.heat}%` }}>
            <Mix shares={mixes?.[square] ?? []} tones={tones} />
          </span>
          <b>
            {hand}
            {figure && <small> {figure.text}</small>}
          </b>
        </>
      ),
    };
    if (!picking) return <span key={hand} {...look} />;
    const isPicked = square === picking.picked;
    return (
      <button
        key={hand}
        type="button"
        tabIndex={isPicked ? 0 : -1}
        aria-label={picking.describe(square)}
        aria-pressed={picking.onToggle ? weight > 0 : isPicked}
        data-square={square}
        onClick={(event) => {
          picking.onPick(square);
          picking.onToggle?.(square, event);
        }}
        onFocus={() => picking.onPick(square)}
        onKeyDown={(event) => moveFocus(event, square)}
        {...look}
      />
    );
  });
  const look = figures ? "hand-grid mixed heat" : mixes ? "hand-grid mixed" : "hand-grid";
  const frame = { class: look, "aria-label": label };
  return picking ? (
    <fieldset {...frame}>{squares}</fieldset>
  ) : (
    <div role="img" {...frame}>
      {squares}
    </div>
  );
}
