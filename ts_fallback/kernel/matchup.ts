/** Ranges facing each other on a board, counted by sampling. */

import { range, sum } from "../builtins";
import { type Cards, requireDistinct } from "../cards/card";
import { InvalidInput } from "../errors";
import { CARDS, CHUNK_TRIALS, MAX_PLAYERS } from "../native/holdem";
import { BOARD_CARDS, matchupPrepare, type PreparedMatchup } from "../native/matchup";
import { sample } from "../native/sample";
import { seedWord } from "./generator";

const MAX_TRIALS = 2_000_000_000;

/** Each hand's share of the pot, with its standard error. */
export interface Equity {
  equity: number[];
  stderr: number[];
  trials: number;
}

/** One of `of` shares of a budget. */
export interface Part {
  number: number;
  of: number;
}

export const WHOLE: Part = { number: 0, of: 1 };

/** The first chunk of this part of a budget, and the chunk after its last. */
export function chunksOf(trials: number, { number, of }: Part): [number, number] {
  if (!Number.isInteger(trials) || trials < 1 || trials > MAX_TRIALS) {
    const most = MAX_TRIALS.toLocaleString("en-US");
    throw new InvalidInput(`trials must be from 1 to ${most}, not ${trials}`);
  }
  if (!(0 <= number && number < of)) throw new InvalidInput(`there is no part ${number} of ${of}`);
  const total = Math.ceil(trials / CHUNK_TRIALS);
  return [Math.floor((total * number) / of), Math.floor((total * (number + 1)) / of)];
}

/** Two to ten ranges. */
export class Matchup {
  readonly players: number;
  readonly prepared: PreparedMatchup;

  constructor(ranges: readonly Float64Array[], board: Cards, dead: Cards = []) {
    this.players = ranges.length;
    requireHandCount(this.players);
    if (board.length > BOARD_CARDS) {
      throw new InvalidInput(`a board has at most ${BOARD_CARDS} cards, not ${board.length}`);
    }
    requireDistinct([...board, ...dead]);
    if (2 * this.players + BOARD_CARDS + dead.length > CARDS) {
      throw new InvalidInput(`${dead.length} dead cards leave too few to deal`);
    }
    const prepared = matchupPrepare(ranges, board, dead);
    if (typeof prepared === "number") {
      throw new InvalidInput(`hand ${prepared + 1} is empty once the known cards are taken out`);
    }
    this.prepared = prepared;
  }

  /** A tally. Those of all the parts add up to that of the whole. */
  sample(trials: number, seed: number, part = WHOLE): number[] {
    const [first, end] = chunksOf(trials, part);
    return sample(this.prepared, seedWord(seed), trials, first, end);
  }

  estimate(tally: readonly number[]): Equity {
    if (tally.length !== this.players ** 2 + 1) {
      throw new InvalidInput("the tally is not of this job");
    }
    const trials = tally.at(-1);
    if (!trials) {
      throw new InvalidInput("these ranges overlap so much that no deal was found for them all");
    }
    const equity = this.moments(tally, 1);
    const squares = this.moments(tally, 2);
    // One imagined win and one imagined loss keep a short unanimous run from claiming no error.
    const stderr = equity.map((mean, player) =>
      Math.sqrt((Math.max(squares[player]! - mean * mean, 0) + 1 / (trials + 2)) / trials),
    );
    return { equity, stderr, trials };
  }

  /** Each player's chance of taking the whole pot, and of sharing it. */
  chances(tally: readonly number[]): { wins: number[]; ties: number[] } {
    const rows = range(this.players).map((player) => this.byWays(tally, player));
    return {
      wins: rows.map((row) => row[0]! / tally.at(-1)!),
      ties: rows.map((row) => sum(row.slice(1)) / tally.at(-1)!),
    };
  }

  private byWays(tally: readonly number[], player: number): number[] {
    return tally.slice(player * this.players, (player + 1) * this.players);
  }

  /** Each player's mean of their share of the pot raised to `power`. */
  private moments(tally: readonly number[], power: number): number[] {
    return range(this.players).map((player) => {
      const byWays = this.byWays(tally, player);
      return sum(byWays.map((count, others) => count / (others + 1) ** power)) / tally.at(-1)!;
    });
  }
}

export function requireHandCount(hands: number): void {
  if (hands < 2 || hands > MAX_PLAYERS) {
    throw new InvalidInput(`equity needs 2 to ${MAX_PLAYERS} hands, not ${hands}`);
  }
}
