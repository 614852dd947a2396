/** Sampled equity. */

import { credit, type PreparedMatchup } from "./matchup";
import { BATCH, Sampler } from "./sampler";

function countWinners(values: Uint16Array, trials: number, byWinners: Uint32Array): void {
  for (let trial = 0; trial < trials; trial++) {
    let best = -1;
    let winners = 0;
    for (let at = trial, bit = 1; at < values.length; at += BATCH, bit <<= 1) {
      if (values[at]! > best) {
        best = values[at]!;
        winners = 0;
      }
      if (values[at] === best) winners |= bit;
    }
    byWinners[winners]!++;
  }
}

/** The tally of chunks `firstChunk` to `endChunk` - 1 of a budget of `trials`. */
export function sample(
  matchup: PreparedMatchup,
  seed: number,
  trials: number,
  firstChunk: number,
  endChunk: number,
): number[] {
  const players = matchup.ranges.length;
  const byWinners = new Uint32Array(1 << players);
  const sampler = new Sampler(matchup);
  sampler.run(seed, trials, firstChunk, endChunk, (batch) =>
    countWinners(sampler.values, batch, byWinners),
  );
  const tally = new Array<number>(players * players + 1).fill(0);
  byWinners.forEach((count, winners) => {
    if (count) credit(tally, players, winners, count);
  });
  return tally;
}
