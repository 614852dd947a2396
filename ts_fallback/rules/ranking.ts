/** The best five of a player's cards, and the hand that they make. */

import { type Card, type Cards, rankOf } from "../cards/card";
import { CATEGORY_SHIFT, evaluate } from "../kernel/evaluator";

export const CATEGORIES = [
  "high-card",
  "pair",
  "two-pair",
  "trips",
  "straight",
  "flush",
  "full-house",
  "quads",
  "straight-flush",
] as const;
const ACE = 12;
const FIVE = 3;
const TWO_PAIR = 2;
const STRAIGHT = 4;
const FULL_HOUSE = 6;
const STRAIGHT_FLUSH = 8;

/** A hand without its kickers. */
export interface MadeHand {
  category: number;
  /** The top rank, and for two pair or a full house the second. */
  ranks: number[];
}

export interface Ranking {
  value: number;
  /** The best five, or all of them if there are fewer, in the order in which they count. */
  cards: Cards;
  made: MadeHand;
}

/** Where a board card and a hole card would do equally, the board card plays. */
export function rankHand(hole: Cards, board: Cards): Ranking {
  const five = [...board, ...hole];
  const value = evaluate(five);
  const category = value >> CATEGORY_SHIFT;
  while (five.length > 5) {
    const spare = five.findLastIndex((card) => evaluate(five.filter((c) => c !== card)) === value);
    five.splice(spare, 1);
  }
  const count = (card: Card) => five.filter((other) => rankOf(other) === rankOf(card)).length;
  const best = [...five].sort((a, b) => count(b) - count(a) || b - a);
  const isStraight = category === STRAIGHT || category === STRAIGHT_FLUSH;
  if (isStraight && rankOf(best[0]!) === ACE && rankOf(best[1]!) === FIVE) best.push(best.shift()!);
  const distinct = [...new Set(best.map(rankOf))];
  const ranks = distinct.slice(0, category === TWO_PAIR || category === FULL_HOUSE ? 2 : 1);
  return { value, cards: best, made: { category, ranks } };
}

/** The rank by which the winner beats the best rival who made the same hand, if any did. */
export function decidingKicker(winner: Ranking, rivals: readonly Ranking[]): number | null {
  const [closest] = rivals
    .filter((rival) => isSame(rival.made, winner.made) && rival.value < winner.value)
    .sort((a, b) => b.value - a.value);
  if (!closest) return null;
  return rankOf(winner.cards.find((card, at) => rankOf(card) !== rankOf(closest.cards[at]!))!);
}

function isSame(one: MadeHand, other: MadeHand): boolean {
  return one.category === other.category && one.ranks.every((rank, at) => rank === other.ranks[at]);
}
