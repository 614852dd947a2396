import type { JobOptions } from "./job";
import type { DecideRequest, EngineRequest, EquityRequest, ReplyTo } from "./protocol";

export type SampledRequest = DecideRequest | EquityRequest;
export type Ask = <R extends EngineRequest>(
  request: R,
  options?: JobOptions,
) => Promise<ReplyTo<R>>;

/** Some tens of milliseconds of sampling: the longest that a more urgent job waits. */
export const HANDS_DEALT_PER_PART = 500_000;
/** Keeps an absurd budget from filling the queue before the engine has refused it. */
const MOST_PARTS = 1024;

/** Answers `job` from the sum of its parts, which `workers` ready workers share. */
export async function spreadOver<R extends SampledRequest>(
  workers: number,
  ask: Ask,
  job: R,
  options: JobOptions = {},
): Promise<ReplyTo<R>> {
  const parts = countParts(job, workers);
  if (parts === 1) return ask(job, options);
  const tallies = await tallyParts(ask, job, parts, options);
  // A decision that is solved has nothing to sample, though the twin, with no solver, may have.
  if (tallies.some((part) => part.length === 0)) return ask(job, options);
  const tally = tallies.reduce((sum, next) => sum.map((count, at) => count + (next[at] ?? 0)));
  return ask({ ...job, tally }, options);
}

function countParts(job: SampledRequest, workers: number): number {
  const handsDealt = job.op === "equity" ? job.trials * job.hands.length : 0;
  const shortParts = Math.ceil(handsDealt / HANDS_DEALT_PER_PART);
  return Math.min(Math.max(shortParts || 1, workers, 1), MOST_PARTS);
}

/** If one part fails, or the caller cancels, the rest are cancelled. */
async function tallyParts(
  ask: Ask,
  job: SampledRequest,
  parts: number,
  options: JobOptions,
): Promise<number[][]> {
  const { signal } = options;
  signal?.throwIfAborted();
  const rest = new AbortController();
  const cancel = () => rest.abort(signal?.reason);
  signal?.addEventListener("abort", cancel);
  try {
    const asked = Array.from({ length: parts }, (_, part) =>
      ask({ op: "tally", job, part, parts }, { ...options, signal: rest.signal }),
    );
    return (await Promise.all(asked)).map((reply) => reply.tally);
  } finally {
    signal?.removeEventListener("abort", cancel);
    rest.abort();
  }
}
