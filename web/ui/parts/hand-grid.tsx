import "./hand-grid.css";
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

/** Shares side by side, in the order of `toneAt`. */
export function Mix({ shares }: { shares: number[] }) {
  return (
    <>
      {shares.map(
        (share, place) =>
          share > 0 && (
            <i key={place} data-tone={toneAt(place)} style={{ width: `${100 * share}%` }} />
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
  mixes?: number[][];
  marked?: number;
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
export function HandGrid({ label, weights, mixes, marked, picking }: Props) {
  const squares = HANDS.map((hand, square) => {
    const weight = weights[square] ?? 0;
    const look = {
      class: square === marked ? "square held" : "square",
      "data-faint": weight < FAINT_BELOW,
      children: (
        <>
          <span style={{ height: `${100 * weight}%` }}>
            <Mix shares={mixes?.[square] ?? []} />
          </span>
          <b>{hand}</b>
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
  const frame = { class: mixes ? "hand-grid mixed" : "hand-grid", "aria-label": label };
  return picking ? (
    <fieldset {...frame}>{squares}</fieldset>
  ) : (
    <div role="img" {...frame}>
      {squares}
    </div>
  );
}
