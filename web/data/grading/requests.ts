/** Asks the coach about stored hands. A decision is sent as its observation, and nothing more. */

import { describeDevice, isSmall } from "../../../workers/capacity";
import type { JobOptions, LongJobOptions, Pool } from "../../../workers/pool";
import type {
  Decision,
  DecisionReview,
  DecisionToReview,
  Difficulty,
  Reads,
  Style,
} from "../../../workers/protocol";
import type { FinishedHand } from "../finished-hand";
import type { Reviewed } from "../ledger/graded";

const REVIEWS_KEPT = 100;

type Asker = Pick<Pool, "ask">;
type Runner = Pick<Pool, "run">;

/** Quick verdicts by the text of the question, which is all that a reply depends on. */
const remembered = new Map<string, DecisionReview>();

export function readsAt(players: { style: Style | null }[], difficulty?: Difficulty): Reads {
  return players.map(({ style }) => (style && difficulty ? { style, difficulty } : null));
}

export function readsOf({ players, table }: FinishedHand): Reads {
  return readsAt(players, table?.difficulty);
}

/** One player's decisions, without those that were made for you after you left. */
export async function decisionsOf(
  pool: Asker,
  hand: FinishedHand,
  player: number,
  signal?: AbortSignal,
): Promise<Decision[]> {
  const { decisions } = await pool.ask(
    { op: "decisions", hand: hand.record, player },
    { priority: "review", ...(signal && { signal }) },
  );
  const leftAt = player === hand.you ? hand.table?.leftAt : null;
  return decisions.filter(({ at }) => at < (leftAt ?? Number.POSITIVE_INFINITY));
}

/** `action` may be another than the one that was taken, as in a puzzle. */
export function questionOn(
  hand: FinishedHand,
  { observation, action }: Omit<Decision, "at">,
): DecisionToReview {
  return { observation, action, reads: readsOf(hand) };
}

/** The quick verdict. */
export async function reviewDecision(
  pool: Runner,
  question: DecisionToReview,
  options: JobOptions,
): Promise<DecisionReview> {
  const key = JSON.stringify(question);
  const job = { kind: "solve", ...question, small: false, quick: true } as const;
  const review = remembered.get(key) ?? (await pool.run(job, options));
  remembered.set(key, review);
  for (const stale of [...remembered.keys()].slice(0, -REVIEWS_KEPT)) remembered.delete(stale);
  return review;
}

/** The sharper verdict, where the quick one is `solvable`. */
export function solveDecision(
  pool: Runner,
  question: DecisionToReview,
  options: Omit<LongJobOptions, "priority">,
): Promise<DecisionReview> {
  const small = isSmall(describeDevice(navigator));
  return pool.run({ kind: "solve", ...question, small }, { ...options, priority: "review" });
}

/**
 * Reviews your decisions in order; a hand that you were not in has none. They are asked one at a
 * time, so that whatever else is asked meanwhile waits for one of them at most.
 */
export async function reviewHand(pool: Asker & Runner, hand: FinishedHand): Promise<Reviewed[]> {
  if (hand.you === null) return [];
  const reviewed: Reviewed[] = [];
  for (const decision of await decisionsOf(pool, hand, hand.you)) {
    const review = await reviewDecision(pool, questionOn(hand, decision), { priority: "review" });
    reviewed.push({ at: decision.at, review });
  }
  return reviewed;
}
