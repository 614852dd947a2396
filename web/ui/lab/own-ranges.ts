/** What a player's own range says that each holding does. */

import type { Pool } from "../../../workers/pool";
import type { Play, TypingMistake, Weights } from "../../../workers/protocol";
import type { OwnRange } from "../../data/storage/range-format";

export type ActivePlay = Exclude<Play, "fold">;

/** The boldest first. A holding that is given more than 100% in all keeps its bolder plays. */
export const ACTIVE_PLAYS: ActivePlay[] = ["allIn", "raise", "call"];
export const PLAY_NAMES: Record<Play, string> = {
  fold: "Fold",
  call: "Call",
  raise: "Raise",
  allIn: "All in",
};
const ROUNDING = 0.011;

export interface ReadPlays {
  weights: Record<ActivePlay, Weights>;
  mistakes: Partial<Record<ActivePlay, TypingMistake | undefined>>;
  /** How many holdings were given more than 100%. */
  overlap: number;
}

/** Blank text is an empty range. */
export async function readRange(pool: Pick<Pool, "ask">, text: string, signal?: AbortSignal) {
  if (!text.trim()) return { weights: {} as Weights, mistake: undefined };
  const read = await pool.ask({ op: "inspect", hands: [text], board: "", dead: "" }, { signal });
  return { weights: read.hands[0] ?? {}, mistake: read.mistakes[0] };
}

export async function readPlays(
  pool: Pick<Pool, "ask">,
  plays: OwnRange["plays"],
  signal?: AbortSignal,
): Promise<ReadPlays> {
  const found: ReadPlays = {
    weights: { allIn: {}, raise: {}, call: {} },
    mistakes: {},
    overlap: 0,
  };
  const [given, overlapping] = [{} as Weights, new Set<string>()];
  for (const play of ACTIVE_PLAYS) {
    const { weights, mistake } = await readRange(pool, plays[play], signal);
    found.mistakes[play] = mistake;
    for (const [holding, weight] of Object.entries(weights)) {
      const left = 1 - (given[holding] ?? 0);
      if (weight > left + ROUNDING) overlapping.add(holding);
      if (left > 1e-9) found.weights[play][holding] = Math.min(weight, left);
      given[holding] = Math.min(1 - left + weight, 1);
    }
  }
  return { ...found, overlap: overlapping.size };
}

/** The hands that make any of these plays. */
export function together({ weights }: ReadPlays, plays: ActivePlay[]): Weights {
  const total: Weights = {};
  for (const play of plays)
    for (const [holding, weight] of Object.entries(weights[play]))
      total[holding] = Number(((total[holding] ?? 0) + weight).toFixed(6));
  return total;
}
