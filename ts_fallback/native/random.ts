/** Chris Doty-Humphrey's sfc32. */

import { CARDS } from "./holdem";

export const WORD = 2 ** 32;
const WARM_UP = 15;

/** The words a, b, c and the counter. */
export type Generator = Int32Array;

export function nextRandom(g: Generator): number {
  const b = g[1]!;
  const c = g[2]!;
  const result = (g[0]! + b + g[3]!) | 0;
  g[0] = b ^ (b >>> 9);
  g[1] = c + (c << 3);
  g[2] = ((c << 21) | (c >>> 11)) + result;
  g[3] = g[3]! + 1;
  return result >>> 0;
}

export function openStream(seed: number, stream: number): Generator {
  const g = Int32Array.of(0x9e3779b9, seed, stream, 1);
  for (let i = 0; i < WARM_UP; i++) nextRandom(g);
  return g;
}

/** Exactly uniform: the few numbers that would favour some results are drawn again. */
function uniformBelow(g: Generator, bound: number): number {
  for (;;) {
    const scaled = nextRandom(g) * bound;
    if (scaled >>> 0 >= WORD % bound) return Math.floor(scaled / WORD);
  }
}

export function shuffle(seed: number, stream: number): number[] {
  const g = openStream(seed, stream);
  const deck: number[] = [];
  for (let card = 0; card < CARDS; card++) {
    const place = uniformBelow(g, card + 1);
    deck.push(deck[place] ?? card);
    deck[place] = card;
  }
  return deck;
}
