/** The rules and stacks that a hand starts from. */

import type { Setup, Stakes } from "../../workers/protocol";
import { repeated } from "../builtins";
import { InvalidInput } from "../errors";

const STRUCTURES = ["no-limit", "pot-limit", "fixed-limit"];
export const MAX_SEATS = 10;
export const MAX_CHIPS = 1e13;

export function checkedSetup(setup: Setup): Setup {
  const { stacks, blinds, posts, antes } = setup;
  if (!STRUCTURES.includes(setup.structure)) {
    throw new InvalidInput(`the structure must be one of ${STRUCTURES.join(", ")}`);
  }
  requirePlayerCount(stacks.length);
  if ([blinds, posts, antes].some((owed) => owed.length !== stacks.length)) {
    throw new InvalidInput("blinds, posts and antes need one entry for each player");
  }
  requireChips("a stack", stacks, 1);
  requireChips("a blind", [...blinds, ...posts, setup.smallBlind], 0);
  requireChips("an ante", antes, 0);
  requireChips("the big blind or least bet", [setup.bigBlind, setup.minBet, setup.bigBet], 1);
  requirePrizes(setup.prizes ?? []);
  if (setup.isBombPot && [...blinds, ...posts].some(Boolean))
    throw new InvalidInput("a bomb pot has antes, and no blinds");
  return setup;
}

export function hasHeadsUpStraddle({ blinds, smallBlind, bigBlind }: Setup): boolean {
  const [first, second] = blinds;
  return blinds.length === 2 && smallBlind < bigBlind && bigBlind === first && first < second!;
}

/** The second player, unless it is heads-up or nobody sits in the small blind. */
export function bigBlindPlayer({ blinds, bigBlind }: Setup): number {
  return blinds.length === 2 || (blinds[0] === bigBlind && blinds[1] !== bigBlind) ? 0 : 1;
}

/** The ante that everyone owes. What anyone owes beyond it is dead money. */
export function commonAnte(setup: Setup): number {
  return Math.min(...setup.antes);
}

export function setupOf(stakes: Stakes, stacks: number[], deadSmallBlind: boolean): Setup {
  const { structure, smallBlind, bigBlind } = stakes;
  const players = stacks.length;
  requirePlayerCount(players);
  requireChips("a blind", [smallBlind, bigBlind], 0);
  requireChips("an ante", [stakes.ante, stakes.bigBlindAnte], 0);
  if (smallBlind > bigBlind) {
    throw new InvalidInput(
      `the small blind (${smallBlind}) is more than the big blind (${bigBlind})`,
    );
  }
  let blinds = [bigBlind, smallBlind];
  if (players > 2) {
    blinds = deadSmallBlind ? [bigBlind] : [smallBlind, bigBlind];
    if (stakes.straddle) blinds.push(2 * bigBlind);
  }
  const antes = repeated(stakes.ante, players);
  antes[players === 2 || deadSmallBlind ? 0 : 1]! += stakes.bigBlindAnte;
  return checkedSetup({
    structure,
    stacks,
    blinds: stacks.map((_, player) => blinds[player] ?? 0),
    posts: repeated(0, players),
    antes,
    smallBlind,
    bigBlind,
    minBet: bigBlind,
    bigBet: 2 * bigBlind,
  });
}

export function requirePlayerCount(players: number): void {
  if (players < 2 || players > MAX_SEATS) {
    throw new InvalidInput(`a hand needs 2 to ${MAX_SEATS} players, not ${players}`);
  }
}

export function requireChips(what: string, amounts: readonly number[], least: number): void {
  for (const amount of amounts) {
    if (!Number.isInteger(amount) || amount < least || amount > MAX_CHIPS) {
      throw new InvalidInput(
        `${what} must be a whole number from ${least} to ${MAX_CHIPS}, not ${amount}`,
      );
    }
  }
}

export function requirePrizes(prizes: readonly number[]): void {
  if (!prizes.every((prize, place) => prize >= 0 && prize <= (prizes[place - 1] ?? MAX_CHIPS))) {
    throw new InvalidInput(
      `prizes are numbers from 0 to ${MAX_CHIPS}, from first place down, and none is above the one before`,
    );
  }
}

export function withPrizes(setup: Setup, prizes: readonly number[] = []): Setup {
  return checkedSetup(prizes.length ? { ...setup, prizes: [...prizes] } : setup);
}
