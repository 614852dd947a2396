/** What a very large or a very small call does to a style. */

import type { Curve } from "../kernel/rows";
import { clamp } from "../native/maths";
import type { Legal } from "../rules/betting";
import { priceOfCall } from "../rules/pots";
import { blindOf } from "../rules/sizes";
import type { State } from "../rules/state";
import { PARAMETERS } from "./model";

const tuned = PARAMETERS.price;

/** From 1, falling as the call grows: everyone plays more carefully for a lot of chips. */
export function styleWeight(state: State, { player, call }: Legal): number {
  const preflop = state.board.length ? 0 : ramp(call / blindOf(state), tuned.large_call_big_blinds);
  return 1 - tuned.large_call_discount * Math.max(call / state.stacks[player]!, preflop);
}

/** Log-odds added to folding, for a player who leans this far towards going on. */
export function foldLeaning(state: State, { player, call }: Legal, stay: Curve): Curve {
  if (!call) return stay;
  const price = priceOfCall(state, player, call);
  const isPostflop = +(state.board.length > 0);
  const overfolding = ramp(price, tuned.overfold_prices);
  const cheapness = Math.max(Math.log(tuned.cheap[isPostflop]! / price), 0);
  const logits = tuned.cheap_call_logits[isPostflop]!;
  return stay.map((own, knot) => -Math.max(own, own * overfolding) - cheapness * logits[knot]!);
}

export function ramp(value: number, [start, end]: readonly number[]): number {
  return clamp((value - start!) / (end! - start!), 0, 1);
}
