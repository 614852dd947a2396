import { useState } from "preact/hooks";
import order from "../../../src/holdem_core/cards/data/hand-order.json";
import type { Card, Weights } from "../../../workers/protocol";
import { gridOf, painted, sizeOf, strongest, writeRange } from "../../ui/lab/range-text";
import { RangePainter } from "../../ui/parts/range-painter";
import { Sheet } from "../../ui/parts/sheet";
import { describeSize } from "./figures";

interface Props {
  title: string;
  initial: Weights;
  known: Card[];
  /** The range's equity as it stands, in words. */
  equity: string;
  onText: (text: string) => void;
  onClose: () => void;
}

export function RangeSheet({ title, initial, known, equity, onText, onClose }: Props) {
  const [weights, setWeights] = useState(initial);
  const [top, setTop] = useState<number | null>(null);
  const change = (next: Weights, percent: number | null) => {
    setWeights(next);
    setTop(percent);
    onText(writeRange(next));
  };
  const size = sizeOf(weights, known);
  return (
    <Sheet title={title} onClose={onClose}>
      <div class="sheet-body">
        <RangePainter
          label="Starting hands"
          weights={gridOf(weights)}
          onChange={(grid) => change(painted(weights, grid), null)}
        />
        <label class="lab-line">
          Strongest
          <input
            type="range"
            value={top ?? Math.round(100 * sizeOf(weights, []).share)}
            onInput={({ currentTarget: { valueAsNumber: percent } }) =>
              change(strongest(order, percent / 100), percent)
            }
          />
        </label>
        <p class="lab-line" role="status">
          <span>
            {size.combos > 0 ? describeSize(size) : "An empty range plays any two cards."}
          </span>
          <b>{equity}</b>
        </p>
      </div>
      <footer class="tool-row">
        <button type="button" class="quiet filled leading" onClick={onClose}>
          Done
        </button>
      </footer>
    </Sheet>
  );
}
