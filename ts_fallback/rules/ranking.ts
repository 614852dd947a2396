/** The best five of a player's cards, and what they are called. */

import { type Card, type Cards, rankOf } from "../cards/card";
import { CATEGORY_SHIFT, evaluate } from "../kernel/evaluator";

const RANK_NAMES = "two three four five six seven eight nine ten jack queen king ace".split(" ");
const ACE = 12;
const FIVE = 3;
const STRAIGHT = 4;
const STRAIGHT_FLUSH = 8;

export interface Ranking {
  value: number;
  /** The best five, or all of them if there are fewer, in the order in which they count. */
  cards: Cards;
  name: string;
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
  return { value, cards: best, name: name(category, best.map(rankOf)) };
}

/** The winner's name, with the kicker when a beaten hand has the same name. */
export function winningName(winner: Ranking, rivals: readonly Ranking[]): string {
  const [closest] = rivals
    .filter((rival) => rival.name === winner.name && rival.value < winner.value)
    .sort((a, b) => b.value - a.value);
  if (!closest) return winner.name;
  const kicker = winner.cards.find((card, at) => rankOf(card) !== rankOf(closest.cards[at]!))!;
  return `${winner.name}, ${RANK_NAMES[rankOf(kicker)]} kicker`;
}

function name(category: number, ranks: number[]): string {
  const first = ranks[0]!;
  if (category === STRAIGHT_FLUSH && first === ACE) return "Royal flush";
  const top = RANK_NAMES[first]!;
  const tops = plural(first);
  const seconds = plural(ranks.find((rank) => rank !== first) ?? first);
  return [
    `${top[0]!.toUpperCase()}${top.slice(1)} high`,
    `Pair of ${tops}`,
    `Two pair, ${tops} and ${seconds}`,
    `Three of a kind, ${tops}`,
    `Straight, ${top} high`,
    `Flush, ${top} high`,
    `Full house, ${tops} full of ${seconds}`,
    `Four of a kind, ${tops}`,
    `Straight flush, ${top} high`,
  ][category]!;
}

function plural(rank: number): string {
  return RANK_NAMES[rank] === "six" ? "sixes" : `${RANK_NAMES[rank]}s`;
}
