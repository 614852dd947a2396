import "./range-painter.css";
import { useRef, useState } from "preact/hooks";
import { Choice } from "./choice";
import { HandGrid } from "./hand-grid";
import { HANDS, SIDE } from "./starting-hands";

const BRUSHES = [1, 0.75, 0.5, 0.25];

interface Props {
  /** From 0 to 1 for each of `HANDS`. */
  weights: number[];
  onChange: (weights: number[]) => void;
  label: string;
}

/** A drag under way. It keeps its own weights, because pointer events can outrun rendering. */
interface Stroke {
  weight: number;
  last: number;
  weights: number[];
}

function squareOfElement(element: EventTarget | null): number | undefined {
  const square = (element as Element | null)?.closest<HTMLElement>("[data-square]");
  return square ? Number(square.dataset.square) : undefined;
}

/** The straight line between two squares, so that a quick drag leaves no gaps. */
function squaresBetween(from: number, to: number): number[] {
  const [row, column] = [Math.floor(from / SIDE), from % SIDE];
  const [down, right] = [Math.floor(to / SIDE) - row, (to % SIDE) - column];
  const steps = Math.max(Math.abs(down), Math.abs(right), 1);
  return Array.from(
    { length: steps + 1 },
    (_, step) =>
      from + Math.round((down * step) / steps) * SIDE + Math.round((right * step) / steps),
  );
}

/** Paint by tap, drag, Space, or Shift with the arrows. A stroke that starts on paint erases. */
export function RangePainter({ weights, onChange, label }: Props) {
  const [brush, setBrush] = useState(1);
  const [picked, setPicked] = useState(0);
  const stroke = useRef<Stroke | null>(null);

  const strokeFrom = (square: number): Stroke => ({
    weight: weights[square] === brush ? 0 : brush,
    last: square,
    weights,
  });
  const extend = (drawn: Stroke, square: number) => {
    const line = squaresBetween(drawn.last, square);
    drawn.weights = drawn.weights.map((old, at) => (line.includes(at) ? drawn.weight : old));
    drawn.last = square;
    onChange(drawn.weights);
  };
  const start = (event: PointerEvent) => {
    const square = squareOfElement(event.target);
    if (square === undefined || event.button !== 0) return;
    stroke.current = strokeFrom(square);
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    extend(stroke.current, square);
  };
  const drag = ({ clientX, clientY }: PointerEvent) => {
    if (!stroke.current) return;
    const square = squareOfElement(document.elementFromPoint(clientX, clientY));
    if (square !== undefined && square !== stroke.current.last) extend(stroke.current, square);
  };
  const stop = () => {
    stroke.current = null;
  };
  const smear = (event: KeyboardEvent) => {
    const from = squareOfElement(event.target);
    if (from === undefined || !event.shiftKey || !event.key.startsWith("Arrow")) return;
    stroke.current = { weight: weights[from] ?? 0, last: from, weights };
  };
  const onPick = (square: number) => {
    setPicked(square);
    if (stroke.current) extend(stroke.current, square);
  };
  // A pointer has painted before its click comes. A key's click has no count of presses.
  const onToggle = (square: number, { detail }: MouseEvent) =>
    detail === 0 && extend(strokeFrom(square), square);
  const describe = (square: number) => {
    const weight = weights[square] ?? 0;
    return HANDS[square] + (weight > 0 && weight < 1 ? `, ${Math.round(100 * weight)}%` : "");
  };
  const fill = (weight: number) => () => onChange(HANDS.map(() => weight));

  return (
    <div class="range-painter">
      <div
        onPointerDown={start}
        onPointerMove={drag}
        onPointerUp={stop}
        onLostPointerCapture={stop}
        onKeyDownCapture={smear}
        onKeyUpCapture={stop}
      >
        <HandGrid
          label={label}
          weights={weights}
          picking={{ picked, onPick, describe, onToggle }}
        />
      </div>
      <Choice
        title="Brush"
        options={BRUSHES}
        value={brush}
        label={(weight) => `${100 * weight}%`}
        onChange={setBrush}
      />
      <button type="button" class="quiet" onClick={fill(brush)}>
        All
      </button>
      <button type="button" class="quiet" onClick={fill(0)}>
        Clear
      </button>
    </div>
  );
}
