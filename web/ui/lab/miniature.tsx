import "./miniature.css";
import { SIDE } from "../parts/starting-hands";

/** A range as a small picture. `grid` has a weight for each square. */
export function Miniature({ grid }: { grid: number[] }) {
  return (
    <svg viewBox={`0 0 ${SIDE} ${SIDE}`} class="miniature" aria-hidden="true">
      {grid.map((weight, square) => {
        const place = { x: square % SIDE, y: Math.floor(square / SIDE) };
        return weight > 0 && <rect key={square} {...place} width={1} height={1} opacity={weight} />;
      })}
    </svg>
  );
}
