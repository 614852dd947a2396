/** Asks the coach about stored hands. A decision is sent as its observation, and nothing more. */

import { describeDevice, isSmall } from "../../../workers/capacity";
import type { Pool } from "../../../workers/pool";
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

/** By the text of the request, which is all that a reply depends on. */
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

export async function reviewDecision(
  pool: Asker,
  { observation, action }: Omit<DecisionToReview, "reads">,
  reads: Reads,
  signal?: AbortSignal,
): Promise<DecisionReview> {
  const request = { op: "review", observation, action, reads } as const;
  const key = JSON.stringify(request);
  const review =
    remembered.get(key) ??
    (await pool.ask(request, { priority: "review", ...(signal && { signal }) }));
  remembered.set(key, review);
  for (const stale of [...remembered.keys()].slice(0, -REVIEWS_KEPT)) remembered.delete(stale);
  return review;
}

/** The solve of a flop or turn, as a job that can be cancelled. */
export function solveDecision(
  pool: Pick<Pool, "run">,
  { observation, action }: Decision,
  reads: Reads,
  { signal, onProgress }: { signal: AbortSignal; onProgress: (share: number) => void },
): Promise<DecisionReview> {
  const small = isSmall(describeDevice(navigator));
  const job = { kind: "solve", observation, action, reads, small } as const;
  return pool.run(job, { priority: "review", signal, onProgress });
}

/**
 * Reviews your decisions in order; a hand that you were not in has none. They are asked one at a
 * time, so that whatever else is asked meanwhile waits for one of them at most.
 */
export async function reviewHand(pool: Asker, hand: FinishedHand): Promise<Reviewed[]> {
  if (hand.you === null) return [];
  const reviewed: Reviewed[] = [];
  for (const decision of await decisionsOf(pool, hand, hand.you)) {
    const review = await reviewDecision(pool, decision, readsOf(hand));
    reviewed.push({ at: decision.at, review });
  }
  return reviewed;
}
