/** Ranges made ready for counting. */

import { CARDS, HOLDINGS } from "./holdem";
import { type Generator, nextRandom, WORD } from "./random";

export const BOARD_CARDS = 5;

/** The lower and the higher card of each holding. */
export const lowCards = new Uint8Array(HOLDINGS);
export const highCards = new Uint8Array(HOLDINGS);
for (let high = 1, holding = 0; high < CARDS; high++) {
  for (let low = 0; low < high; low++, holding++) {
    lowCards[holding] = low;
    highCards[holding] = high;
  }
}

/** The holdings that a player can have, with Walker's alias table for drawing one. */
export interface LiveRange {
  kind: "certain" | "weighted" | "any two";
  holdings: number[];
  weights: number[];
  aliases: number[];
  thresholds: Uint32Array;
}

export interface PreparedMatchup {
  board: readonly number[];
  /** The cards that are not on the board, dead or certain. */
  deck: number[];
  /** Where each of those cards is in the deck. */
  places: Uint8Array;
  ranges: LiveRange[];
}

function listLive(all: Float64Array, gone: Uint8Array): LiveRange {
  const holdings = [];
  const weights = [];
  for (let holding = 0; holding < HOLDINGS; holding++) {
    if (!(all[holding]! > 0) || gone[lowCards[holding]!] || gone[highCards[holding]!]) continue;
    holdings.push(holding);
    weights.push(all[holding]!);
  }
  const thresholds = new Uint32Array(holdings.length);
  return { kind: "weighted", holdings, weights, aliases: [...holdings], thresholds };
}

function isAnyTwo({ weights }: LiveRange, deckCount: number): boolean {
  const isEven = weights.every((weight) => weight === weights[0]);
  return isEven && weights.length === (deckCount * (deckCount - 1)) / 2;
}

/** Vose's method: each light slot is topped up from one heavy slot. */
function fillAliases({ holdings, weights, aliases, thresholds }: LiveRange): void {
  const total = weights.reduce((sum, weight) => sum + weight);
  const shares = weights.map((weight) => (weight / total) * weights.length);
  const light: number[] = [];
  const heavy: number[] = [];
  for (const [slot, share] of shares.entries()) (share < 1 ? light : heavy).push(slot);
  while (light.length && heavy.length) {
    const taker = light.pop()!;
    const giver = heavy.at(-1)!;
    thresholds[taker] = shares[taker]! * WORD;
    aliases[taker] = holdings[giver]!;
    shares[giver] = shares[giver]! + shares[taker]! - 1;
    if (shares[giver] < 1) light.push(heavy.pop()!);
  }
}

/** The matchup, or else the first player whom the known cards leave without a holding. */
export function matchupPrepare(
  weights: readonly Float64Array[],
  board: readonly number[],
  dead: readonly number[],
): PreparedMatchup | number {
  const gone = new Uint8Array(CARDS);
  for (const card of [...board, ...dead]) gone[card] = 1;

  // A player with one holding takes its cards from everyone else, which may leave another player
  // with one holding in turn.
  const ranges: LiveRange[] = [];
  for (let hasChanged = true; hasChanged; ) {
    hasChanged = false;
    for (const [player, all] of weights.entries()) {
      if (ranges[player]?.kind === "certain") continue;
      const range = listLive(all, gone);
      ranges[player] = range;
      if (range.holdings.length === 0) return player;
      if (range.holdings.length > 1) continue;
      range.kind = "certain";
      gone[lowCards[range.holdings[0]!]!] = gone[highCards[range.holdings[0]!]!] = 1;
      hasChanged = true;
    }
  }

  const deck: number[] = [];
  const places = new Uint8Array(CARDS);
  for (let card = 0; card < CARDS; card++) if (!gone[card]) places[card] = deck.push(card) - 1;
  for (const range of ranges) {
    if (range.kind === "certain") continue;
    if (isAnyTwo(range, deck.length)) range.kind = "any two";
    else fillAliases(range);
  }
  return { board, deck, places, ranges };
}

export function drawHolding(range: LiveRange, g: Generator): number {
  const scaled = nextRandom(g) * range.holdings.length;
  const slot = Math.floor(scaled / WORD);
  return scaled >>> 0 < range.thresholds[slot]! ? range.holdings[slot]! : range.aliases[slot]!;
}

/** Adds showdowns with these winners, one bit for each, to a tally. */
export function credit(tally: number[], players: number, winners: number, weight: number): void {
  const winning = [];
  for (let player = 0; player < players; player++)
    if ((winners >> player) & 1) winning.push(player);
  for (const player of winning) tally[player * players + winning.length - 1]! += weight;
  tally[players * players]! += weight;
}
