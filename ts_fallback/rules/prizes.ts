/** What a tournament's stacks are worth in prizes, by the independent chip model. */

import { sum } from "../builtins";

function meanPrizes(stacks: readonly number[], prizes: readonly number[]): number[] {
  const [equities, chances] = [stacks.map(() => 0), [1]];
  for (let placed = 0; placed < 1 << stacks.length; placed++) {
    const unplaced = [...stacks.keys()].filter((p) => !((placed >> p) & 1));
    const prize = prizes[stacks.length - unplaced.length];
    if (prize === undefined) continue;
    const rest = sum(unplaced.map((p) => stacks[p]!));
    for (const p of unplaced) {
      const chance = (chances[placed]! * stacks[p]!) / rest;
      chances[placed | (1 << p)] = (chances[placed | (1 << p)] ?? 0) + chance;
      equities[p]! += chance * prize;
    }
  }
  return equities;
}

/** Of those who went out, whoever began with more places higher, and equal stacks share. */
export function prizeEquities(
  prizes: readonly number[],
  before: readonly number[],
  after: readonly number[],
): number[] {
  const left = after.filter(Boolean);
  const means = meanPrizes(left, prizes);
  const out = before.filter((stack, seat) => stack && !after[seat]).sort((a, b) => b - a);
  return before.map((stack, seat) => {
    if (after[seat]) return means.shift()!;
    const [first, end] = [out.indexOf(stack), out.lastIndexOf(stack) + 1];
    return stack && sum(prizes.slice(left.length + first, left.length + end)) / (end - first);
  });
}
