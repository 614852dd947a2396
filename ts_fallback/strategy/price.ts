/** What a very large or a very small call does to a player's habits. */

import type { Curve } from "../kernel/rows";
import { clamp } from "../native/maths";
import type { Legal } from "../rules/betting";
import { priceOfCall } from "../rules/pots";
import type { State } from "../rules/state";
import { blindOf } from "./sizing";

/** A large call takes up to this much out of carelessness and habit. */
const SOBERING = 0.8;
const SOBERING_BIG_BLINDS = [5, 20] as const;
/** A habit of folding fades out as the price falls through this span. */
const TIMID_PRICES = [0.06, 0.2] as const;
export const LEAST_KNOWN_PRICE = 0.14;
/** Log-odds are taken from folding each time that the price is e times smaller than a bargain. */
const PREFLOP = { bargain: 0.17, pulls: [2, 7, 7, 7] };
const POSTFLOP = { bargain: LEAST_KNOWN_PRICE, pulls: [1, 4, 5, 5] };

export function holdOfHabit(state: State, { player, call }: Legal): number {
  const early = state.board.length ? 0 : ramp(call / blindOf(state), ...SOBERING_BIG_BLINDS);
  return 1 - SOBERING * Math.max(call / state.stacks[player]!, early);
}

/** For a player who leans this far towards going on. */
export function urgeToFold(state: State, { player, call }: Legal, stay: Curve): Curve {
  if (!call) return stay;
  const price = priceOfCall(state, player, call);
  const timidity = ramp(price, ...TIMID_PRICES);
  const { bargain, pulls } = state.board.length ? POSTFLOP : PREFLOP;
  const cheapness = Math.max(Math.log(bargain / price), 0);
  return stay.map((own, knot) => -Math.max(own, own * timidity) - cheapness * pulls[knot]!);
}

export function ramp(value: number, start: number, end: number): number {
  return clamp((value - start) / (end - start), 0, 1);
}
