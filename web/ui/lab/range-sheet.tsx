import "./field.css";
import { useState } from "preact/hooks";
import order from "../../../src/holdem_core/cards/data/hand-order.json";
import type { Card, Weights } from "../../../workers/protocol";
import type { Room } from "../../game/room";
import { RangePainter } from "../parts/range-painter";
import { Sheet } from "../parts/sheet";
import { OwnRangePicker } from "./own-range-picker";
import { describeSize, gridOf, painted, sizeOf, strongest, writeRange } from "./range-text";

interface Props {
  room: Pick<Room, "pool" | "store">;
  title: string;
  initial: Weights;
  known: Card[];
  /** The range's equity as it stands, in words. */
  equity?: string;
  ifEmpty: string;
  onText: (text: string) => void;
  onClose: () => void;
}

export function RangeSheet(props: Props) {
  const { room, title, initial, known, equity, ifEmpty, onText, onClose } = props;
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
        <OwnRangePicker room={room} onPick={(picked) => change(picked, null)} />
        <p class="lab-line" role="status">
          <span>{size.combos > 0 ? describeSize(size) : ifEmpty}</span>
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
