/**
 * One-response lookahead: each opponent responds to player 0's action from their sampled holding,
 * and the hand is then valued against those who continue.
 */

import { top } from "./evaluator";
import { HOLDINGS, LINE_FIELDS, MAX_PLAYERS } from "./holdem";
import type { PreparedMatchup } from "./matchup";
import { clamp } from "./maths";
import { nextRandom, WORD } from "./random";
import { BATCH, Sampler } from "./sampler";

/** One player's part in a line. Stakes are chips put in during the whole hand. */
export interface Seat {
  stake: number;
  callStake: number;
  raiseStake: number;
  isCallAllIn: boolean;
  /** A row of chances of folding and one of raising, if the player has to act. */
  response: Float64Array | null;
  responseAfterCall: Float64Array | null;
}

export interface Line {
  seats: Seat[];
  foldedStakes: number[];
  deadMoney: number;
  unit: number;
}

const COUNT = 0;
const CONTESTED = 1;
const RESULT = 2;
const RESULT_SQUARED = 3;
const POT = 4;
const WON = 5;
export const BRANCH_FIELDS = 6;

/** The deal in hand, which all the lines share, and the stakes of the line being played on it. */
const holdings = new Int32Array(MAX_PLAYERS);
const values = new Int32Array(MAX_PLAYERS);
const luck = new Float64Array(MAX_PLAYERS);
const stakes = new Float64Array(MAX_PLAYERS);

function lowest(players: number): number {
  return top(players & -players);
}

/** Every chip between two levels of stake. */
function layer({ seats, foldedStakes, deadMoney }: Line, from: number, to: number): number {
  let chips = from === 0 ? deadMoney : 0;
  for (let p = 0; p < seats.length; p++) chips += clamp(stakes[p]!, from, to) - from;
  for (const folded of foldedStakes) chips += clamp(folded, from, to) - from;
  return chips;
}

/** What player 0 takes from the main pot and each side pot, unmatched chips included. */
function payoff(line: Line, rivals: number): number {
  let level = 0;
  let taken = 0;
  let tied = 0;
  for (let rest = rivals; rest; rest &= rest - 1) {
    const p = lowest(rest);
    if (values[p]! > values[0]!) level = Math.max(level, stakes[p]!);
    if (values[p] === values[0]) tied |= 1 << p;
  }
  while (level < stakes[0]!) {
    let next = stakes[0]!;
    let ways = 1;
    for (let rest = tied; rest; rest &= rest - 1) {
      const stake = stakes[lowest(rest)]!;
      if (stake <= level) continue;
      next = Math.min(next, stake);
      ways++;
    }
    taken += layer(line, level, next) / ways;
    level = next;
  }
  return taken;
}

function whole(x: number): number {
  return Math.floor(x + 0.5);
}

/** After a raise, only those who would have raised themselves go on, and those already all-in. */
function playLine(line: Line, tally: Float64Array, start: number): void {
  const { seats } = line;
  const responses = start + 2 * BRANCH_FIELDS - 2;
  let raisedTo = 0;
  let rivals = 0;
  let callers = 0;
  let isCalled = false;
  for (let p = 1; p < seats.length; p++) {
    const seat = seats[p]!;
    const rows = isCalled ? seat.responseAfterCall : seat.response;
    const folds = rows ? rows[holdings[p]!]! : 0;
    const raises = rows ? rows[HOLDINGS + holdings[p]!]! : 0;
    stakes[p] = seat.stake;
    if (luck[p]! >= 1 - raises) {
      tally[responses + 2 * p + 1]!++;
      raisedTo ||= seat.raiseStake;
      stakes[p] = Math.min(raisedTo, seat.raiseStake);
      rivals |= 1 << p;
    } else if (luck[p]! < folds) {
      tally[responses + 2 * p]!++;
    } else if (seat.isCallAllIn || !raisedTo) {
      stakes[p] = seat.callStake;
      if (seat.callStake > seat.stake) isCalled = true;
      if (seat.isCallAllIn) rivals |= 1 << p;
      else callers |= 1 << p;
    }
  }
  stakes[0] = raisedTo ? Math.min(raisedTo, seats[0]!.raiseStake) : seats[0]!.stake;
  if (raisedTo) settle(line, rivals, tally, start + BRANCH_FIELDS);
  else settle(line, rivals | callers, tally, start);
}

function settle(line: Line, rivals: number, tally: Float64Array, branch: number): void {
  const result = whole((payoff(line, rivals) - stakes[0]!) / line.unit);
  tally[branch + COUNT]!++;
  tally[branch + RESULT]! += result;
  tally[branch + RESULT_SQUARED]! += result * result;
  if (!rivals) return;
  let matched = 0;
  for (let rest = rivals; rest; rest &= rest - 1)
    matched = Math.max(matched, stakes[lowest(rest)]!);
  tally[branch + CONTESTED]!++;
  tally[branch + POT]! += whole(layer(line, 0, Math.min(matched, stakes[0]!)) / line.unit);
  tally[branch + WON]! += result + whole(Math.min(matched, stakes[0]!) / line.unit);
}

/** How many numbers each line has in a tally. */
export function widthOf(players: number): number {
  return LINE_FIELDS + 2 * (players - 1);
}

export function lookahead(
  matchup: PreparedMatchup,
  lines: readonly Line[],
  seed: number,
  trials: number,
  firstChunk: number,
  endChunk: number,
): number[] {
  const players = matchup.ranges.length;
  const width = widthOf(players);
  const tally = new Float64Array(lines.length * width);
  const sampler = new Sampler(matchup);
  sampler.run(seed, trials, firstChunk, endChunk, (batch, g) => {
    for (let trial = 0; trial < batch; trial++) {
      values[0] = sampler.values[trial]!;
      for (let p = 1; p < players; p++) {
        values[p] = sampler.values[p * BATCH + trial]!;
        holdings[p] = sampler.holdingDealt(p, trial);
        luck[p] = nextRandom(g) / WORD;
      }
      for (let l = 0; l < lines.length; l++) playLine(lines[l]!, tally, l * width);
    }
  });
  return [...tally];
}
