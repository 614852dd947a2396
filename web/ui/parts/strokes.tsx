import "./range-painter.css";
import type { ComponentProps } from "preact";
import { useRef, useState } from "preact/hooks";
import { HandGrid } from "./hand-grid";
import { SIDE } from "./starting-hands";

interface Props<Paint> {
  grid: Omit<ComponentProps<typeof HandGrid>, "picking">;
  /** By square. */
  paints: Paint[];
  /** What a stroke that starts on this square does to each square that it crosses. */
  brushFrom: (square: number) => (old: Paint) => Paint;
  describe: (square: number) => string;
  onChange: (paints: Paint[]) => void;
}

/** A drag under way. It keeps its own paints, because pointer events can outrun rendering. */
interface Stroke<Paint> {
  brush: (old: Paint) => Paint;
  last: number;
  before: Paint[];
  paints: Paint[];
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

/** A grid to paint by tap, drag, Space, or Shift with the arrows. */
export function Strokes<Paint>({ grid, paints, brushFrom, describe, onChange }: Props<Paint>) {
  const [picked, setPicked] = useState(0);
  const stroke = useRef<Stroke<Paint> | null>(null);

  const strokeFrom = (square: number, brush = brushFrom(square)): Stroke<Paint> => ({
    brush,
    last: square,
    before: paints,
    paints,
  });
  const extend = (drawn: Stroke<Paint>, square: number) => {
    const line = squaresBetween(drawn.last, square);
    drawn.paints = drawn.paints.map((now, at) =>
      line.includes(at) ? drawn.brush(drawn.before[at] as Paint) : now,
    );
    drawn.last = square;
    onChange(drawn.paints);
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
    stroke.current = strokeFrom(from, () => paints[from] as Paint);
  };
  const onPick = (square: number) => {
    setPicked(square);
    if (stroke.current) extend(stroke.current, square);
  };
  // A pointer has painted before its click comes. A key's click has no count of presses.
  const onToggle = (square: number, { detail }: MouseEvent) =>
    detail === 0 && extend(strokeFrom(square), square);

  return (
    <div
      class="strokes"
      onPointerDown={start}
      onPointerMove={drag}
      onPointerUp={stop}
      onLostPointerCapture={stop}
      onKeyDownCapture={smear}
      onKeyUpCapture={stop}
    >
      <HandGrid {...grid} picking={{ picked, onPick, describe, onToggle }} />
    </div>
  );
}
