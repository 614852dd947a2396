/** What the betting still to come is worth, beyond plain equity. */

/** As shares of the pot, with deep stacks on the flop. */
const NUTS_PREMIUM = 1.0;
const MIDDLING_COST = 0.3;
const POSITION = 0.22;
const BY_STREET = [1.0, 1.0, 0.7, 0.0];
const DEEP_STACK_TO_POT = 6;

/** Hands that end near the nuts win more than the pot. Middling ones get pushed off theirs. */
export function futureShare(
  equity: number,
  nutChance: number,
  street: number,
  stackToPot: number,
  { inPosition }: { inPosition: boolean },
): number {
  const depth =
    BY_STREET[street]! * Math.min(Math.log(1 + stackToPot) / Math.log(1 + DEEP_STACK_TO_POT), 1);
  const seat = inPosition ? POSITION : -POSITION;
  return depth * (NUTS_PREMIUM * nutChance + (seat - MIDDLING_COST) * equity * (1 - equity));
}
