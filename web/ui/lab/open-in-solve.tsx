import { useState } from "preact/hooks";
import type { Pool } from "../../../workers/pool";
import type { DecisionReview, DecisionToReview, Excerpt, Row } from "../../../workers/protocol";
import { Icon } from "../parts/icon";
import { useReply } from "../parts/use-reply";
import { rounded, writeRange } from "./range-text";
import { readRow, weightsOf, without } from "./rows";
import { type SolveSpot, solveSpot, USUAL_SIZES } from "./solve-spot";

interface Props {
  pool: Pick<Pool, "run">;
  question: DecisionToReview;
  review: DecisionReview;
}

function spotOf({ line, ranges, sizes, ...excerpt }: Excerpt): SolveSpot {
  const { board } = excerpt.table;
  const text = (row: Row) => writeRange(rounded(weightsOf(without(board, readRow(row)))), board);
  return {
    ...excerpt,
    ranges: [text(ranges[0]), text(ranges[1])],
    sizes: [...USUAL_SIZES.slice(0, -sizes.length), ...sizes],
    locks: [],
    path: line,
    depth: line.length,
  };
}

/** Opens a decision that was solved after the flop, with the coach's ranges and sizes. */
export function OpenInSolve({ pool, question, review }: Props) {
  const [presses, setPresses] = useState(0);
  const { error } = useReply(
    async (signal) => {
      if (presses === 0) return;
      const options = { priority: "verdict", signal } as const;
      solveSpot.value = spotOf(await pool.run({ kind: "excerpt", ...question }, options));
      location.hash = "#/solve";
    },
    [presses],
  );
  if (review.street === "preflop" || !review.solution) return null;
  return (
    <>
      <button type="button" class="quiet filled" onClick={() => setPresses(presses + 1)}>
        <Icon name="solve" /> Open in Solve
      </button>
      {error && <p role="alert">{error.message}</p>}
    </>
  );
}
