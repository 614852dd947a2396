/** Leaks that no single decision shows: an action taken more or less often than sound play would. */

import type { Block, Row } from "../../data/ledger/blocks";
import { type Direction, FREQUENCY_NAMES, type Frequency } from "../../data/ledger/frequencies";

/** The chance that sound play is told of any leak at all. It is shared among the frequencies. */
const FALSE_ALARMS = 0.05;
/** A normal variable strays this far, either way, with less than each one's share of that chance. */
const STANDARD_ERRORS = Math.sqrt(2 * Math.log((2 * FREQUENCY_NAMES.length) / FALSE_ALARMS));
/** A smaller gap is within the solver's own error, however many hands show it. */
const LEAST_GAP = 0.05;

/** Rates are shares of `decisions`. */
export interface FrequencyLeak {
  frequency: Frequency;
  direction: Direction;
  decisions: number;
  taken: number;
  usual: number;
  /** Half the interval of the gap between the two. */
  margin: number;
}

interface Sums {
  decisions: number;
  taken: number;
  usual: number;
  /** The variance of `taken` for a player who mixes as sound play does. */
  mixing: number;
  squaredGaps: number;
}

function sumsOf(rows: Row[]): Map<Frequency, Sums> {
  const places = new Map<Block, Set<number>>();
  for (const { block, at } of rows)
    places.set(block, (places.get(block) ?? new Set<number>()).add(at));
  const found = new Map<Frequency, Sums>();
  for (const [{ samples }, counted] of places)
    for (const [n, frequency] of samples.frequency.entries()) {
      if (!counted.has(samples.at[n] as number)) continue;
      const [taken, usual] = [samples.taken[n] as number, samples.usual[n] as number];
      const sums = found.get(frequency) ?? {
        decisions: 0,
        taken: 0,
        usual: 0,
        mixing: 0,
        squaredGaps: 0,
      };
      sums.decisions += 1;
      sums.taken += taken;
      sums.usual += usual;
      sums.mixing += usual * (1 - usual);
      sums.squaredGaps += (taken - usual) ** 2;
      found.set(frequency, sums);
    }
  return found;
}

/** The clearest first. */
export function frequencyLeaksOf(rows: Row[]): FrequencyLeak[] {
  const gapOf = ({ taken, usual }: FrequencyLeak) => Math.abs(taken - usual);
  return [...sumsOf(rows)]
    .map(
      ([frequency, { decisions, taken, usual, mixing, squaredGaps }]): FrequencyLeak => ({
        frequency,
        direction: taken > usual ? "often" : "seldom",
        decisions,
        taken: taken / decisions,
        usual: usual / decisions,
        // Where sound play hardly mixes, its variance alone would make a habit of one slip.
        margin: (STANDARD_ERRORS * Math.sqrt(Math.max(mixing, squaredGaps))) / decisions,
      }),
    )
    .filter((leak) => gapOf(leak) > Math.max(leak.margin, LEAST_GAP))
    .sort((one, other) => gapOf(other) / other.margin - gapOf(one) / one.margin);
}
