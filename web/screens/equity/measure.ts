import type { Pool } from "../../../workers/pool";
import type { Matchup, Showdowns } from "../../../workers/protocol";

export type Asker = Pick<Pool, "ask" | "spread">;

const FIRST_TRIALS = 20_480;
/** Keeps the figures moving on a slow device. */
const MOST_TRIALS_AT_ONCE = 64 * FIRST_TRIALS;
/** Ends the work on ranges that collide so often that few trials yield a deal. */
const MOST_ROUNDS = 16;

export interface Precision {
  /** The share of the engine's limit that an exact count may take. */
  effort: number;
  /** Sampling stops once every standard error is below this. */
  stderr: number;
}

export interface Means {
  /** Whether an engine that can count exactly is ready. */
  canCount: boolean;
  signal: AbortSignal;
}

export interface Measurement extends Showdowns {
  method: "exact" | "sampling" | "sampled";
}

/** Two independent samples as one. */
function pooled(a: Showdowns, b: Showdowns): Showdowns {
  const trials = a.trials + b.trials;
  const join = (key: Exclude<keyof Showdowns, "trials">, add = (x: number, y: number) => x + y) =>
    a[key].map((value, hand) => add(value * a.trials, (b[key][hand] ?? 0) * b.trials) / trials);
  const stderr = join("stderr", Math.hypot);
  return { equity: join("equity"), wins: join("wins"), ties: join("ties"), stderr, trials };
}

/** Ever better answers. The last is exact, or as precise as was asked. */
export async function* measure(
  pool: Asker,
  matchup: Matchup,
  { effort, stderr }: Precision,
  { canCount, signal }: Means,
): AsyncGenerator<Measurement> {
  const options = { priority: "review", signal } as const;
  if (canCount) {
    const request = { op: "exact", ...matchup, effort } as const;
    const { showdowns } = await pool.ask(request, options);
    if (showdowns) return yield { ...showdowns, method: "exact" };
  }
  let sum: Showdowns | undefined;
  for (let round = 1; ; round += 1) {
    const trials = Math.min(sum?.trials ?? 0, MOST_TRIALS_AT_ONCE);
    const more = await pool.spread(
      { op: "equity", ...matchup, trials: Math.max(trials, FIRST_TRIALS), seed: round },
      options,
    );
    sum = sum ? pooled(sum, more) : more;
    if (Math.max(...sum.stderr) <= stderr || round === MOST_ROUNDS)
      return yield { ...sum, method: "sampled" };
    yield { ...sum, method: "sampling" };
  }
}
