/** Lines of play, sampled against the ranges of a matchup. */

import { range } from "../builtins";
import { InvalidInput } from "../errors";
import { BRANCH_FIELDS, type Line, lookahead, widthOf } from "../native/lookahead";
import { clamp } from "../native/maths";
import { seedWord } from "./generator";
import { chunksOf, type Matchup, type Part } from "./matchup";

export type { Line, Seat } from "../native/lookahead";

/** Sums over some trials of a line, in its units. */
export interface Branch {
  trials: number;
  contested: number;
  result: number;
  contestedPots: number;
  /** The share of the contested pots that was won. */
  equity: number;
}

export interface Outcome {
  unraised: Branch;
  raised: Branch;
}

export function sampleLines(
  matchup: Matchup,
  lines: readonly Line[],
  trials: number,
  seed: number,
  part: Part,
): number[] {
  const [first, end] = chunksOf(trials, part);
  return lookahead(matchup.prepared, lines, seedWord(seed), trials, first, end);
}

export function outcomesOf(tally: readonly number[], lines: number, players: number): Outcome[] {
  const width = widthOf(players);
  if (tally.length !== lines * width) throw new InvalidInput("the tally is not of this job");
  const branchAt = (at: number) => {
    const [trials = 0, contested = 0, result = 0, , contestedPots = 0, won = 0] = tally.slice(at);
    const equity = contestedPots && clamp(won / contestedPots, 0, 1);
    return { trials, contested, result, contestedPots, equity };
  };
  return range(lines).map((line) => ({
    unraised: branchAt(line * width),
    raised: branchAt(line * width + BRANCH_FIELDS),
  }));
}
