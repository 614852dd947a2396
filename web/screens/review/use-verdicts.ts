import { useEffect, useState } from "preact/hooks";
import type { Pool } from "../../../workers/pool";
import type { Decision, DecisionReview } from "../../../workers/protocol";
import { questionOn, reviewDecision } from "../../data/grading/requests";
import type { SolvedReviews } from "../../data/ledger/ledger";
import type { Reply } from "../../ui/parts/use-reply";
import type { Study } from "./study";

/** By the `at` of each decision that has been answered. */
export type Verdicts = Record<number, Reply<DecisionReview>>;

/**
 * Quick verdicts, starting with the decision that the review opens at. They are asked one at a time,
 * so that one worker takes them all and solves each street once.
 */
export function useVerdicts(pool: Pool, study: Study, opensAt: number | string | null): Verdicts {
  const [verdicts, setVerdicts] = useState<Verdicts>({});
  useEffect(() => {
    const asking = new AbortController();
    const options = { priority: "verdict", signal: asking.signal } as const;
    const isFirst = ({ at }: Decision) => Number(at === opensAt);
    const askAll = async () => {
      for (const decision of [...study.decisions].sort((a, b) => isFirst(b) - isFirst(a))) {
        const question = questionOn(study.hand, decision, study.rake);
        const reply = await reviewDecision(pool, question, options).then(
          (value) => ({ value }),
          (error) => ({ error }),
        );
        if (asking.signal.aborted) return;
        setVerdicts((before) => ({ ...before, [decision.at]: reply }));
      }
    };
    void askAll();
    return () => asking.abort();
  }, [pool, study]);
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
