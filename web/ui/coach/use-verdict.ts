import { useSignal } from "@preact/signals";
import type { Pool } from "../../../workers/pool";
import type { DecisionReview, DecisionToReview } from "../../../workers/protocol";
import { reviewDecision, solveDecision } from "../../data/grading/requests";
import { useReply } from "../parts/use-reply";
import { useStateFor } from "../parts/use-state-for";
import type { Solve } from "./method";

interface Judged {
  /** The sharpest so far. */
  review: DecisionReview | undefined;
  error: Error | undefined;
  /** Where the quick verdict can be sharpened. */
  solve: Solve | undefined;
}

/**
 * The quick verdict on one decision, and then the sharper one. A new `question` starts afresh.
 * One that is not shown gets only the quick verdict, so that its solves are ready when wanted.
 */
export function useVerdict(
  pool: Pick<Pool, "run">,
  question: DecisionToReview | null,
  { isShown } = { isShown: true },
): Judged {
  const { value: quick, error } = useReply(
    async (signal) =>
      question ? reviewDecision(pool, question, { priority: "verdict", signal }) : undefined,
    [question],
  );
  const [attempt, setAttempt] = useStateFor<number | "stopped">(question, 0);
  const progress = useSignal(0);
  const sharp = useReply(
    async (signal) => {
      if (!question || !isShown || !quick?.solvable || attempt === "stopped") return undefined;
      const onProgress = (share: number) => {
        progress.value = share;
      };
      onProgress(0);
      return solveDecision(pool, question, { signal, onProgress });
    },
    [quick, attempt, isShown],
  );

  const start = () => setAttempt(attempt === "stopped" ? 0 : attempt + 1);
  const solveAfter = ({ grade }: DecisionReview): Solve => {
    if (sharp.value) return { state: "solved", quickGrade: grade };
    if (sharp.error || attempt === "stopped")
      return { state: "stopped", error: sharp.error, start };
    return { state: "running", progress, stop: () => setAttempt("stopped") };
  };
  return {
    review: sharp.value ?? quick,
    error,
    solve: quick?.solvable ? solveAfter(quick) : undefined,
  };
}
