/** A source of uniform 32-bit words. */
export type Words = () => number;

const WORD_COUNT = 2 ** 32;
const GOLDEN_STEP = 0x9e3779b9;

export const secureWords: Words = () => crypto.getRandomValues(new Uint32Array(1))[0] as number;

function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/** Secure words, or with a seed, words that repeat for the same seed and purpose. */
export function wordsFor(seed: number | null, ...purpose: number[]): Words {
  if (seed === null) return secureWords;
  let counter = purpose.reduce((mixed, part) => scramble(mixed + GOLDEN_STEP) ^ part, seed);
  counter = scramble(counter);
  return () => {
    counter = (counter + GOLDEN_STEP) >>> 0;
    return scramble(counter);
  };
}

/** Uniform from 0 to `bound` - 1. Words past the last whole multiple would bias it. */
export function below(bound: number, words: Words): number {
  const limit = WORD_COUNT - (WORD_COUNT % bound);
  let word = words();
  while (word >= limit) word = words();
  return word % bound;
}

export function shuffled<T>(items: readonly T[], words: Words): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(below(left.length, words), 1));
}
