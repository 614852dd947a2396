/** What the betting still to come is worth, beyond plain equity. */

import { PARAMETERS } from "./model";

const tuned = PARAMETERS.realisation;

/** Hands that end near the nuts win more than the pot. Middling ones get pushed off theirs. */
export function futureShare(
  equity: number,
  nutChance: number,
  street: number,
  stackToPot: number,
  { inPosition }: { inPosition: boolean },
): number {
  const depth = Math.min(Math.log(1 + stackToPot) / Math.log(1 + tuned.deep_stack_to_pot), 1);
  const middling = (inPosition ? tuned.position : -tuned.position) - tuned.middling_cost;
  const gain = tuned.nuts_premium * nutChance + middling * equity * (1 - equity);
  return tuned.by_street[street]! * depth * gain;
}
