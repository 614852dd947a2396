/** What a very large or a very small call does to a style. */

import { clamp } from "../native/maths";
import type { Legal } from "../rules/betting";
import { priceOfCall } from "../rules/pots";
import { blindOf } from "../rules/sizes";
import type { State } from "../rules/state";
import { PARAMETERS } from "./model";

const tuned = PARAMETERS.price;

/** How far a style leans in the choice between folding and going on, from 0 to 1. */
export function styleWeight(state: State, { player, call }: Legal): number {
  const price = priceOfCall(state, player, call);
  const danger = state.board.length
    ? ramp(price, tuned.overbets)
    : Math.max(
        ramp(call / blindOf(state), tuned.large_call_big_blinds),
        call / state.stacks[player]!,
      );
  return ramp(price, tuned.cheap_calls) * (1 - tuned.large_call_discount * danger);
}

export function ramp(value: number, [start, end]: readonly number[]): number {
  return clamp((value - start!) / (end! - start!), 0, 1);
}
