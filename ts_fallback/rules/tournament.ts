/** A tournament's levels and places. Levels go by the count of hands, never by a clock. */

import type { Finish, Level, Stakes } from "../../workers/protocol";
import { InvalidInput } from "../errors";
import { MAX_CHIPS, MAX_SEATS, requireChips, requirePrizes } from "./setup";

/** In halves of the first level's stakes. Each further round of levels is ten times the last. */
const LADDER = [2, 3, 4, 6, 10, 15];
/** After this many rounds even a single chip has grown to `MAX_CHIPS`. */
const MOST_ROUNDS = 13;

/** Blinds and antes all rise in the same proportion, rounded up to whole chips. */
export function levelOf(hand: number, firstStakes: Stakes, handsPerLevel: number): Level {
  if (![hand, handsPerLevel].every((count) => Number.isInteger(count) && count >= 1)) {
    throw new InvalidInput("a hand's number and the hands in a level must be whole numbers from 1");
  }
  const { structure, smallBlind, bigBlind, ante, bigBlindAnte, straddle } = firstStakes;
  requireChips("a blind", [smallBlind, bigBlind], 0);
  requireChips("an ante", [ante, bigBlindAnte], 0);
  const passed = Math.floor((hand - 1) / handsPerLevel);
  const rounds = Math.floor(passed / LADDER.length);
  const halves = LADDER[passed % LADDER.length]! * 10 ** Math.min(rounds, MOST_ROUNDS);
  const risen = (chips: number) => Math.min(Math.ceil((chips * halves) / 2), MAX_CHIPS);
  return {
    number: passed + 1,
    firstHand: passed * handsPerLevel + 1,
    lastHand: (passed + 1) * handsPerLevel,
    stakes: {
      structure,
      smallBlind: risen(smallBlind),
      bigBlind: risen(bigBlind),
      ante: risen(ante),
      bigBlindAnte: risen(bigBlindAnte),
      straddle,
    },
  };
}

/**
 * The places that one hand settles, worst first, from the stacks by seat around it. Of several who
 * lose their last chip, whoever began with more places higher, and equal stacks share the better
 * place. Once all who are left are sure of the first prize, they are all first.
 */
export function finishesOf(
  before: readonly number[],
  after: readonly number[],
  prizes: readonly number[],
): Finish[] {
  if (before.length !== after.length || after.length > MAX_SEATS) {
    throw new InvalidInput("the stacks before and after a hand must be of the same seats");
  }
  requireChips("a stack", [...before, ...after], 0);
  requirePrizes(prizes);
  const left = [...after.keys()].filter((seat) => after[seat]);
  const out = [...before.keys()].filter((seat) => before[seat] && !after[seat]);
  const finishes = [...out]
    .sort((one, other) => before[one]! - before[other]!)
    .map((seat) => {
      const ahead = out.filter((other) => before[other]! > before[seat]!).length;
      return { seat, place: left.length + ahead + 1 };
    });
  const isOver = left.length <= (prizes.filter((prize) => prize === prizes[0]).length || 1);
  return [...finishes, ...(isOver ? left : []).map((seat) => ({ seat, place: 1 }))];
}
