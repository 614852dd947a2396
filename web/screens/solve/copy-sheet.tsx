import { useState } from "preact/hooks";
import type { Move } from "../../../workers/protocol";
import { rounded, writePlainRange } from "../../ui/lab/range-text";
import { weightsOf } from "../../ui/lab/rows";
import { CopyField } from "../../ui/parts/copy-field";
import { Select } from "../../ui/parts/select";
import { Sheet } from "../../ui/parts/sheet";
import type { Place } from "./place";
import { narrowed } from "./point";
import { briefMove, unitsOf } from "./wording";

export function CopySheet({
  place: { spot, point },
  player,
  onClose,
}: {
  place: Place;
  player: 0 | 1;
  onClose: () => void;
}) {
  const [chosen, setChosen] = useState<number>(player);
  const actor = (point.node.player ?? 0) as 0 | 1;
  const parts = [
    ...point.ranges.map((range, at) => ({ name: `${spot.positions[at]}: the whole range`, range })),
    ...point.strategy.map((chances, at) => ({
      name: `${spot.positions[actor]}: ${briefMove(point.node.moves[at] as Move, unitsOf(spot)).toLowerCase()}`,
      range: narrowed(point.ranges[actor], chances),
    })),
  ];
  const weights = parts[chosen]?.range.weights;
  return (
    <Sheet title="Copy a range" onClose={onClose}>
      <CopyField
        what="range"
        text={weights && writePlainRange(rounded(weightsOf(weights)), point.street.table.board)}
      >
        <Select
          title="Range"
          options={[...parts.keys()]}
          value={chosen}
          label={(at) => parts[at]?.name ?? ""}
          onChange={setChosen}
        />
        <p>
          Hands have commas between them and their weights after a colon, as most solvers write
          them. The likeliest has the weight 1.
        </p>
      </CopyField>
    </Sheet>
  );
}
