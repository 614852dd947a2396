/** A tournament's levels and places. Levels go by the count of hands, never by a clock. */

import type { Stakes } from "../../workers/protocol";
import type { Knockout, Tournament } from "../data/table";

/** The first levels' big blinds. Each further round of levels is ten times the last. */
export const BIG_BLIND_LADDER = [20, 30, 40, 60, 100, 150] as const;
const ANTES_PER_BIG_BLIND = 10;

/** The same game with another big blind. Whoever paid an ante still does, in proportion. */
export function withBigBlind(stakes: Stakes, bigBlind: number): Stakes {
  return {
    ...stakes,
    smallBlind: bigBlind / 2,
    bigBlind,
    ante: stakes.ante && Math.ceil(bigBlind / ANTES_PER_BIG_BLIND),
    bigBlindAnte: stakes.bigBlindAnte && bigBlind,
  };
}

/** Levels and hands count from 1. Before the first deal it is level 1. */
export function levelOf({ handsPerLevel }: Tournament, hand: number): number {
  return Math.max(1, Math.ceil(hand / handsPerLevel));
}

export function stakesAtLevel(stakes: Stakes, level: number): Stakes {
  const steps = BIG_BLIND_LADDER.length;
  const rung = BIG_BLIND_LADDER[(level - 1) % steps] as number;
  return withBigBlind(stakes, rung * 10 ** Math.floor((level - 1) / steps));
}

/** 1 if the blinds rise with the hand after this one. */
export function handsUntilRise(tournament: Tournament, hand: number): number {
  return levelOf(tournament, hand) * tournament.handsPerLevel + 1 - Math.max(1, hand);
}

/**
 * Who lost their last chip between two lists of stacks by seat, worst place first. Of several, the
 * one who began with more places higher, and equal stacks share a place.
 */
export function knockoutsOf(before: number[], after: number[], hand: number): Knockout[] {
  const survivors = after.filter(Boolean).length;
  const fallen = before.flatMap((stack, seat) => (stack && !after[seat] ? [{ seat, stack }] : []));
  return fallen
    .map(({ seat, stack }) => {
      const ahead = fallen.filter((other) => other.stack > stack).length;
      return { seat, place: survivors + ahead + 1, hand };
    })
    .sort((one, other) => other.place - one.place);
}
