import { useSignal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Pool } from "../../../workers/pool";
import type { Decision } from "../../../workers/protocol";
import { questionOn, solveDecision } from "../../data/grading/requests";
import { keepSolved } from "../../data/grading/solved-reviews";
import type { SolvedReviews } from "../../data/ledger/ledger";
import type { Store } from "../../data/storage/store";
import type { Solve, Solves } from "../../ui/coach/method";
import type { Study } from "./study";
import type { Verdicts } from "./use-verdicts";

interface Inputs {
  pool: Pool;
  store: Store | null;
  study: Study;
  quick: Verdicts;
  solved: SolvedReviews;
  inView: Decision | undefined;
  isPaused: boolean;
  onSolved: (reviews: SolvedReviews) => void;
}

/** Sharpens a hand's flops and turns one at a time, the one in view first, once all quick verdicts are in. */
export function useSolves(inputs: Inputs): Solves {
  const { pool, store, study, quick, solved, inView, isPaused, onSolved } = inputs;
  const { decisions, hand, hero } = study;
  const [isCancelled, setCancelled] = useState(false);
  const [errors, setErrors] = useState<Record<number, Error>>({});
  const progress = useSignal(0);
  const running = useRef<Decision | undefined>(undefined);

  const reviewed = decisions.flatMap(({ at }) => {
    const review = quick[at]?.value;
    return review ? [{ at, review }] : [];
  });
  const solvable = decisions.filter(({ at }) => solved[at] || quick[at]?.value?.solvable);
  const due = solvable.filter(({ at }) => !solved[at] && !errors[at]);
  const mayRun = !isCancelled && !isPaused && decisions.every(({ at }) => quick[at]);
  const next = [inView, running.current, ...due].find((each) => each && due.includes(each));
  const target = mayRun ? next : undefined;
  running.current = target;

  useEffect(() => {
    const quickGrade = target && quick[target.at]?.value?.grade;
    if (!quickGrade) return;
    const solving = new AbortController();
    const { signal } = solving;
    const onProgress = (share: number) => {
      progress.value = share;
    };
    solveDecision(pool, questionOn(hand, target, study.rake), { signal, onProgress }).then(
      (review) => {
        const found = { [target.at]: { review, quickGrade } };
        const isWhole = hero === hand.you && reviewed.length === decisions.length;
        if (store) keepSolved(store, hand, found, isWhole ? reviewed : null);
        onSolved(found);
      },
      (error) => signal.aborted || setErrors((before) => ({ ...before, [target.at]: error })),
    );
    return () => {
      solving.abort();
      onProgress(0);
    };
  }, [target]);

  const stop = () => setCancelled(true);
  const start = () => {
    setCancelled(false);
    setErrors({});
  };
  const solveOf = (decision: Decision): Solve => {
    const [done, error] = [solved[decision.at], errors[decision.at]];
    if (done) return { state: "solved", quickGrade: done.quickGrade };
    if (isCancelled || error) return { state: "stopped", error, start };
    return decision === target ? { state: "running", progress, stop } : { state: "waiting", stop };
  };
  return Object.fromEntries(solvable.map((decision) => [decision.at, solveOf(decision)]));
}
