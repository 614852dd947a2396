import { useEffect, useState } from "preact/hooks";
import type { Pool } from "../../../workers/pool";
import type { Decision, DecisionReview, Reads } from "../../../workers/protocol";
import { reviewDecision } from "../../data/grading/requests";
import type { SolvedReviews } from "../../data/ledger/ledger";
import type { Reply } from "../../ui/parts/use-reply";

/** By the `at` of each decision that has been answered. */
export type Verdicts = Record<number, Reply<DecisionReview>>;

/** Asks about all the decisions at once, which puts them ahead of background grading. */
export function useVerdicts(pool: Pool, decisions: Decision[], reads: Reads): Verdicts {
  const [verdicts, setVerdicts] = useState<Verdicts>({});
  useEffect(() => {
    const asking = new AbortController();
    for (const decision of decisions) {
      const keep = (reply: Reply<DecisionReview>) =>
        asking.signal.aborted || setVerdicts((before) => ({ ...before, [decision.at]: reply }));
      reviewDecision(pool, decision, reads, asking.signal).then(
        (value) => keep({ value }),
        (error) => keep({ error }),
      );
    }
    return () => asking.abort();
  }, [pool, decisions, reads]);
  return verdicts;
}

export function withSolved(
  decisions: Decision[],
  quick: Verdicts,
  solved: SolvedReviews,
): Verdicts {
  const verdicts = { ...quick };
  for (const { at } of decisions) if (solved[at]) verdicts[at] = { value: solved[at].review };
  return verdicts;
}

/** The `at` of the fault that cost most. */
export function worstOf(decisions: Decision[], verdicts: Verdicts): number | undefined {
  const cost = ({ at }: Decision) => {
    const review = verdicts[at]?.value;
    return review?.fault ? review.lossBb : 0;
  };
  return decisions.filter(cost).sort((a, b) => cost(b) - cost(a))[0]?.at;
}
