/**
 * Hands that add. The C's 64-bit key is two words here, one counting ranks and one suits.
 * A value is worked out when first asked for, because filling the tables would delay the first deal.
 */

import { CARDS, CATEGORY_SHIFT } from "./holdem";

export const RANKS = 13;
export const SUITS = 4;
const MOST_CARDS = 7;
const LOW_RANKS = 7;
const LOW_BITS = 17;
const LOW_MASK = (1 << LOW_BITS) - 1;
const RANK_PATTERNS = 76155;
const RANK_TRIPLES = 286;

const HIGH_CARD = 0;
const PAIR = 1;
const TWO_PAIR = 2;
const TRIPS = 3;
const STRAIGHT = 4;
const FLUSH = 5;
const FULL_HOUSE = 6;
const QUADS = 7;
const STRAIGHT_FLUSH = 8;

/** Suit counts start at 3, so that the fifth card of a suit sets the count's top bit. */
export const NO_SUITS = 0x3333;
const FLUSH_BITS = 0x8888;

export const rankKeys = Int32Array.from({ length: CARDS }, (_, card) => {
  const rank = card >> 2;
  return rank < LOW_RANKS ? 5 ** rank : (5 ** (rank - LOW_RANKS)) << LOW_BITS;
});
export const suitKeys = Int32Array.from({ length: CARDS }, (_, card) => 1 << (4 * (card & 3)));
/** Both keys in one double, which holds their 48 bits exactly. */
const cardKeys = Float64Array.from(rankKeys, (ranks, card) => ranks + suitKeys[card]! * 2 ** 32);

const lowOffsets = new Uint16Array(5 ** LOW_RANKS);
const highOffsets = new Int32Array(5 ** (RANKS - LOW_RANKS));
const patternValues = new Uint16Array(RANK_PATTERNS);
const flushValues = new Uint16Array(1 << RANKS);

export function top(ranks: number): number {
  return ranks ? 31 - Math.clz32(ranks) : 0;
}

function best(ranks: number, count: number): number {
  if (!ranks || !count) return 0;
  const highest = 1 << top(ranks);
  return highest | best(ranks ^ highest, count - 1);
}

/** Where a set of ranks stands among the sets of its size, weakest first. */
function setOrder(ranks: number): number {
  let order = 0;
  for (let rest = ranks, size = 1; rest; rest &= rest - 1, size++) {
    const rank = top(rest & -rest);
    let setsBelow = 1;
    for (let i = 0; i < size; i++) setsBelow = (setsBelow * (rank - i)) / (i + 1);
    order += setsBelow;
  }
  return order;
}

/** One bit for each straight, the wheel lowest. */
export function straights(ranks: number): number {
  const r = (ranks << 1) | (ranks >> (RANKS - 1));
  return r & (r >> 1) & (r >> 2) & (r >> 3) & (r >> 4);
}

function value(category: number, order: number): number {
  return (category << CATEGORY_SHIFT) | order;
}

function unsuitedValue(any: number, pairs: number, trips: number, quads: number): number {
  const set = best(trips, 1);
  if (quads) return value(QUADS, top(quads) * RANKS + top(any ^ quads));
  if (set && pairs !== set) return value(FULL_HOUSE, top(set) * RANKS + top(pairs ^ set));
  if (straights(any)) return value(STRAIGHT, top(straights(any)));
  if (set) return value(TRIPS, top(set) * RANK_TRIPLES + setOrder(best(any ^ set, 2)));
  if (pairs & (pairs - 1)) {
    const both = best(pairs, 2);
    return value(TWO_PAIR, setOrder(both) * RANKS + top(any ^ both));
  }
  if (pairs) return value(PAIR, top(pairs) * RANK_TRIPLES + setOrder(best(any ^ pairs, 3)));
  return value(HIGH_CARD, setOrder(best(any, 5)));
}

function learnPattern(slot: number, cards: ArrayLike<number>): number {
  let [any, pairs, trips, quads] = [0, 0, 0, 0];
  for (let i = 0; i < cards.length; i++) {
    const bit = 1 << (cards[i]! >> 2);
    quads |= trips & bit;
    trips |= pairs & bit;
    pairs |= any & bit;
    any |= bit;
  }
  patternValues[slot] = unsuitedValue(any, pairs, trips, quads);
  return patternValues[slot];
}

function flushValue(suits: number, cards: ArrayLike<number>): number {
  const suit = top(suits & FLUSH_BITS) >> 2;
  let ranks = 0;
  for (let i = 0; i < cards.length; i++) ranks |= +((cards[i]! & 3) === suit) << (cards[i]! >> 2);
  flushValues[ranks] ||= straights(ranks)
    ? value(STRAIGHT_FLUSH, top(straights(ranks)))
    : value(FLUSH, setOrder(best(ranks, 5)));
  return flushValues[ranks]!;
}

/** The keys of every way to hold some of `ranks` ranks, by the number of cards held. */
function listHalf(ranks: number): number[][] {
  const bySize = Array.from({ length: MOST_CARDS + 1 }, (_, size) => (size ? [] : [0]));
  for (let rank = 0, digit = 1; rank < ranks; rank++, digit *= 5) {
    for (let size = MOST_CARDS; size > 0; size--) {
      const keys = bySize[size]!;
      for (let held = 1; held <= Math.min(size, SUITS); held++) {
        const fewer = bySize[size - held]!;
        for (let i = 0; i < fewer.length; i++) keys.push(fewer[i]! + held * digit);
      }
    }
  }
  return bySize;
}

/** The low patterns that fit beside a high one come first, so the offsets add to a perfect hash. */
function fillOffsets(): void {
  let lows = 0;
  const lowsUpTo = listHalf(LOW_RANKS).map((keys) => {
    for (let i = 0; i < keys.length; i++) lowOffsets[keys[i]!] = lows++;
    return lows;
  });
  let next = 0;
  listHalf(RANKS - LOW_RANKS).forEach((keys, size) => {
    for (let i = 0; i < keys.length; i++, next += lowsUpTo[MOST_CARDS - size]!) {
      highOffsets[keys[i]!] = next;
    }
  });
}

fillOffsets();

/** The value of `cards`, given the sums of their keys. `suits` includes `NO_SUITS` once. */
export function valueOfKeys(ranks: number, suits: number, cards: ArrayLike<number>): number {
  if (suits & FLUSH_BITS) return flushValue(suits, cards);
  const slot = highOffsets[ranks >> LOW_BITS]! + lowOffsets[ranks & LOW_MASK]!;
  return patternValues[slot]! || learnPattern(slot, cards);
}

/** The usual case, written out because the loop costs as much as its work. */
function evaluateSeven(cards: ArrayLike<number>): number {
  const keys = cardKeys;
  const sum =
    keys[cards[0]!]! +
    keys[cards[1]!]! +
    keys[cards[2]!]! +
    keys[cards[3]!]! +
    keys[cards[4]!]! +
    keys[cards[5]!]! +
    keys[cards[6]!]!;
  return valueOfKeys(sum | 0, ((sum / 2 ** 32) | 0) + NO_SUITS, cards);
}

/** The value of the best hand among up to seven distinct cards. Higher wins. */
export function evaluate(cards: ArrayLike<number>): number {
  if (cards.length === MOST_CARDS) return evaluateSeven(cards);
  let ranks = 0;
  let suits = NO_SUITS;
  for (let i = 0; i < cards.length; i++) {
    const card = cards[i]!;
    ranks = (ranks + rankKeys[card]!) | 0;
    suits = (suits + suitKeys[card]!) | 0;
  }
  return valueOfKeys(ranks, suits, cards);
}
