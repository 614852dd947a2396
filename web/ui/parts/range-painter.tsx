import { useState } from "preact/hooks";
import { Choice } from "./choice";
import { HANDS } from "./starting-hands";
import { Strokes } from "./strokes";

export const BRUSHES = [1, 0.75, 0.5, 0.25];

interface Props {
  /** From 0 to 1 for each of `HANDS`. */
  weights: number[];
  onChange: (weights: number[]) => void;
  label: string;
}

/** A stroke that starts on paint erases. */
export function RangePainter({ weights, onChange, label }: Props) {
  const [brush, setBrush] = useState(1);
  const describe = (square: number) => {
    const weight = weights[square] ?? 0;
    return HANDS[square] + (weight > 0 && weight < 1 ? `, ${Math.round(100 * weight)}%` : "");
  };
  const fill = (weight: number) => () => onChange(HANDS.map(() => weight));

  return (
    <div class="range-painter">
      <Strokes
        grid={{ label, weights }}
        paints={weights}
        brushFrom={(square) => () => (weights[square] === brush ? 0 : brush)}
        describe={describe}
        onChange={onChange}
      />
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
