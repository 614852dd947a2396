/** Seeded randomness that every engine repeats exactly. */

import type { Cards } from "../cards/card";
import { InvalidInput } from "../errors";
import { nextRandom, openStream, shuffle, WORD } from "../native/random";

const WORD_PRIME = 4294967291n;

/** Any integer as 32 bits. Those that already fit are unchanged. */
export function seedWord(seed: number): number {
  if (!Number.isInteger(seed)) throw new InvalidInput(`a seed must be a whole number, not ${seed}`);
  if (0 <= seed && seed < WORD) return seed;
  return Number((((BigInt(seed) * 0x9e3779b1n + 1n) % WORD_PRIME) + WORD_PRIME) % WORD_PRIME);
}

export function shuffledDeck(seed: number, stream: number): Cards {
  return shuffle(seedWord(seed), seedWord(stream));
}

/** Numbers from 0 up to but not including 1. */
export function randomFractions(seed: number, stream: number, count: number): number[] {
  const g = openStream(seedWord(seed), seedWord(stream));
  return Array.from({ length: count }, () => nextRandom(g) / WORD);
}
