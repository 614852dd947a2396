/** All holdings against a range at once: sort them by value, then sweep with running sums. */

import { evaluate, NO_SUITS, RANKS, rankKeys, SUITS, suitKeys, valueOfKeys } from "./evaluator";
import { CARDS, HOLDINGS, STANDING_ROWS } from "./holdem";
import { BOARD_CARDS, highCards, lowCards } from "./matchup";
import { clamp } from "./maths";
import { nextRandom, openStream, WORD } from "./random";

const MOST_LIVE = 1176;
/** Where each row of a standing starts. */
export const EQUITY = 0;
export const SQUARE = HOLDINGS;
export const NUTS = 2 * HOLDINGS;
export const MADE = 3 * HOLDINGS;
export const BLOCKS = 4 * HOLDINGS;

/** The holdings that some board leaves, weakest first, in groups that tie. */
interface Ladder {
  holdings: Uint16Array;
  groupEnds: number[];
}

export interface Board {
  cards: readonly number[];
  now: Ladder;
  later: Ladder[];
  /** Each holding's share against any two cards if no card were to come. */
  absolute: Float64Array;
}

const keys = new Int32Array(MOST_LIVE);
const halfSorted = new Int32Array(MOST_LIVE);
const starts = new Int32Array(257);
/** What the latest sweep found. */
const wins = new Float64Array(MOST_LIVE);
const masses = new Float64Array(MOST_LIVE);
const swept = new Float64Array(CARDS);

function sortByByte(from: Int32Array, to: Int32Array, count: number, shift: number): void {
  starts.fill(0);
  for (let i = 0; i < count; i++) starts[((from[i]! >> shift) & 255) + 1]!++;
  for (let byte = 1; byte < 256; byte++) starts[byte]! += starts[byte - 1]!;
  for (let i = 0; i < count; i++) to[starts[(from[i]! >> shift) & 255]!++] = from[i]!;
}

function rankHoldings(board: readonly number[]): Ladder {
  const hand = [...board, 0, 0];
  const isOnBoard = new Uint8Array(CARDS);
  let ranks = 0;
  let suits = NO_SUITS;
  for (const card of board) {
    isOnBoard[card] = 1;
    ranks += rankKeys[card]!;
    suits += suitKeys[card]!;
  }
  let count = 0;
  for (let h = 0; h < HOLDINGS; h++) {
    const low = lowCards[h]!;
    const high = highCards[h]!;
    if (isOnBoard[low] || isOnBoard[high]) continue;
    hand[board.length] = low;
    hand[board.length + 1] = high;
    const allRanks = ranks + rankKeys[low]! + rankKeys[high]!;
    const value = valueOfKeys(allRanks, suits + suitKeys[low]! + suitKeys[high]!, hand);
    keys[count++] = (value << 16) | h;
  }
  sortByByte(keys, halfSorted, count, 16);
  sortByByte(halfSorted, keys, count, 24);
  const groupEnds = [];
  for (let end = 1; end <= count; end++) {
    if (end === count || keys[end]! >> 16 !== keys[end - 1]! >> 16) groupEnds.push(end);
  }
  return { holdings: new Uint16Array(keys.subarray(0, count)), groupEnds };
}

/**
 * For each place on the ladder: the weight of the range that it beats, ties counting half, and the
 * weight that shares no card with it.
 */
function sweep({ holdings, groupEnds }: Ladder, range: Float64Array): void {
  const byCard = swept.fill(0);
  let total = 0;
  for (let group = 0, start = 0; group < groupEnds.length; group++) {
    const end = groupEnds[group]!;
    for (let i = start; i < end; i++) {
      const h = holdings[i]!;
      wins[i] = total - byCard[lowCards[h]!]! - byCard[highCards[h]!]!;
    }
    for (let i = start; i < end; i++) {
      const h = holdings[i]!;
      const weight = range[h]!;
      masses[i] = weight;
      total += weight;
      byCard[lowCards[h]!]! += weight;
      byCard[highCards[h]!]! += weight;
    }
    for (let i = start; i < end; i++) {
      const h = holdings[i]!;
      wins[i] =
        (wins[i]! + total - byCard[lowCards[h]!]! - byCard[highCards[h]!]! + masses[i]!) / 2;
    }
    start = end;
  }
  // The tiny term spares a holding that blocks the whole range a division by zero.
  for (let i = 0; i < holdings.length; i++) {
    const h = holdings[i]!;
    masses[i]! += total * (1 + 1e-9) - byCard[lowCards[h]!]! - byCard[highCards[h]!]!;
  }
}

function sharesNow(now: Ladder, range: Float64Array): Float64Array {
  const shares = new Float64Array(HOLDINGS);
  sweep(now, range);
  for (let i = 0; i < now.holdings.length; i++) {
    shares[now.holdings[i]!] = clamp(wins[i]! / masses[i]!, 0, 1);
  }
  return shares;
}

/** Every river of a turn, and the 98 runouts that stand in for a flop's. */
function listRunouts(cards: readonly number[]): number[][] {
  if (cards.length === BOARD_CARDS) return [];
  const ring: number[] = [];
  const g = openStream(0, 0);
  for (let suit = 0; suit < SUITS; suit++) {
    for (let first = ring.length, rank = 0; rank < RANKS; rank++) {
      const card = rank * SUITS + suit;
      if (cards.includes(card)) continue;
      const place = first + Math.floor((nextRandom(g) * (ring.length - first + 1)) / WORD);
      ring.push(ring[place] ?? card);
      ring[place] = card;
    }
  }
  if (cards.length === BOARD_CARDS - 1) return ring.map((card) => [card]);
  return ring.flatMap((card, i) => [7, 19].map((on) => [card, ring[(i + on) % ring.length]!]));
}

export function boardPrepare(cards: readonly number[]): Board {
  const now = rankHoldings(cards);
  const later = listRunouts(cards).map((runout) => rankHoldings([...cards, ...runout]));
  return { cards, now, later, absolute: sharesNow(now, new Float64Array(HOLDINGS).fill(1)) };
}

export function unbeaten({ cards, now }: Board): Float64Array {
  const cardsOf = (h: number) => [lowCards[h]!, highCards[h]!];
  const out = new Float64Array(HOLDINGS);
  for (const holding of now.holdings) {
    const own = cardsOf(holding);
    const best = now.holdings.findLast(
      (h) => !own.includes(lowCards[h]!) && !own.includes(highCards[h]!),
    )!;
    out[holding] = +(evaluate([...cards, ...cardsOf(best)]) <= evaluate([...cards, ...own]));
  }
  return out;
}

function eighthPower(x: number): number {
  const square = x * x;
  const fourth = square * square;
  return fourth * fourth;
}

function findBlocks({ now, absolute }: Board, range: Float64Array): Float64Array {
  const blocks = new Float64Array(HOLDINGS);
  const byCard = new Float64Array(CARDS);
  const topByCard = new Float64Array(CARDS);
  let total = 0;
  let top = 0;
  for (const h of now.holdings) {
    const weight = range[h]!;
    const best = weight * eighthPower(absolute[h]!);
    total += weight;
    byCard[lowCards[h]!]! += weight;
    byCard[highCards[h]!]! += weight;
    top += best;
    topByCard[lowCards[h]!]! += best;
    topByCard[highCards[h]!]! += best;
  }
  for (const h of now.holdings) {
    const low = lowCards[h]!;
    const high = highCards[h]!;
    blocks[h] = (topByCard[low]! + topByCard[high]!) / top - (byCard[low]! + byCard[high]!) / total;
  }
  return blocks;
}

function addRunout(ladder: Ladder, range: Float64Array, mass: Float64Array, rows: Float64Array) {
  const { holdings } = ladder;
  sweep(ladder, range);
  for (let i = 0; i < holdings.length; i++) {
    const h = holdings[i]!;
    const share = wins[i]! / masses[i]!;
    mass[h]! += masses[i]!;
    rows[EQUITY + h]! += wins[i]!;
    rows[SQUARE + h]! += wins[i]! * share;
    rows[NUTS + h]! += masses[i]! * eighthPower(share);
  }
}

export function standing(board: Board, range: Float64Array): Float64Array {
  const rows = new Float64Array(STANDING_ROWS * HOLDINGS);
  const mass = new Float64Array(HOLDINGS);
  for (const ladder of board.later.length ? board.later : [board.now]) {
    addRunout(ladder, range, mass, rows);
  }
  for (let h = 0; h < HOLDINGS; h++) {
    const scale = mass[h]! > 0 ? 1 / mass[h]! : 0;
    rows[EQUITY + h] = clamp(rows[EQUITY + h]! * scale, 0, 1);
    rows[SQUARE + h]! *= scale;
    rows[NUTS + h]! *= scale;
  }
  rows.set(sharesNow(board.now, range), MADE);
  rows.set(findBlocks(board, range), BLOCKS);
  return rows;
}
