/** A player's equity against the opponents' ranges. */

import type { Range } from "../ai/ranges";
import type { Cards } from "../cards/card";
import { only } from "../cards/notation";
import { type Equity, Matchup } from "../kernel/matchup";

const TRIALS = 20_480;

/** Sampled with a fixed seed, so that it repeats. */
export function equityAgainst(
  cards: readonly [number, number],
  board: Cards,
  ranges: readonly Range[],
): Equity {
  const matchup = new Matchup([only(...cards), ...ranges.map((one) => one.weights)], board);
  return matchup.estimate(matchup.sample(TRIALS, 0));
}
