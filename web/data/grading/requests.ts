/** Asks the coach about stored hands. A decision is sent as its observation, and nothing more. */

import { describeDevice, isSmall } from "../../../workers/capacity";
import type { JobOptions, LongJobOptions, Pool } from "../../../workers/pool";
import type {
  BelievedRange,
  Decision,
  DecisionReview,
  DecisionToReview,
  Difficulty,
  Graded,
  Reads,
  StakePots,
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

/** A real opponent is taken to play their style well. */
export function readsOf({ players, table }: FinishedHand): Reads {
  return readsAt(players, table?.difficulty ?? "hard");
}

/** One player's decisions, without those that were made for you after you left. */
export async function decisionsOf(
  pool: Asker,
  hand: FinishedHand,
  player: number,
  signal?: AbortSignal,
): Promise<Decision[]> {
  if (hand.source?.isDoubleBoard) return [];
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
  { observation, action }: Pick<DecisionToReview, "observation" | "action">,
  rake: StakePots | undefined,
): DecisionToReview {
  return { observation, action, reads: readsOf(hand), rake };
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

/** The ranges behind the quick verdict or the sharper one, holding by holding. */
export async function weightsBehind(
  pool: Runner,
  question: DecisionToReview,
  { isSharp, signal }: { isSharp: boolean; signal: AbortSignal },
): Promise<BelievedRange[]> {
  const small = isSharp && isSmall(describeDevice(navigator));
  const job = { kind: "solve", ...question, small, quick: !isSharp, weights: true } as const;
  return (await pool.run(job, { priority: "verdict", signal })).weights ?? [];
}

/** Grades your decisions, on one worker so that they share solves. It gives way to all other work. */
export async function reviewHand(
  pool: Asker & Runner,
  hand: FinishedHand,
  rake: StakePots | undefined,
): Promise<Reviewed[]> {
  const yours = hand.you === null ? [] : await decisionsOf(pool, hand, hand.you);
  const decisions = yours.map((decision) => questionOn(hand, decision, rake));
  const small = isSmall(describeDevice(navigator));
  const { grades } = await pool.run({ kind: "grade", decisions, small }, { priority: "backlog" });
  return yours.map(({ at }, place) => ({ at, review: grades[place] as Graded }));
}
