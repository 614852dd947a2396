/** A player's equity against the opponents' ranges. */

import type { Cards } from "../cards/card";
import { only } from "../cards/notation";
import { type Equity, Matchup } from "../kernel/matchup";
import { opponentsOf } from "../rules/sizes";
import type { State } from "../rules/state";
import type { Range } from "../strategy/ranges";

const TRIALS = 20_480;
const LEAST_DEALS = 30;
const MOST_WIDENINGS = 8;

/** Sampled with a fixed seed, so that it repeats. */
export function equityAgainst(
  cards: readonly [number, number],
  board: Cards,
  ranges: readonly Range[],
): Equity {
  let rows = ranges.map((one) => one.weights);
  for (let tries = 1; ; tries++) {
    const matchup = new Matchup([only(...cards), ...rows], board);
    const tally = matchup.sample(TRIALS, 0);
    if (tally.at(-1)! >= LEAST_DEALS || tries === MOST_WIDENINGS) return matchup.estimate(tally);
    rows = rows.map((row) => row.map(Math.sqrt));
  }
}

/** Most who are yet to answer a preflop raise will fold, as the price takes them to. */
export function rivalsAtThePrice(state: State, player: number): number[] {
  const others = opponentsOf(state, player);
  if (state.board.length || state.round.aggressor === null) return others;
  return others.filter((p) => state.bets[p] === state.round.bet || !state.stacks[p]);
}
