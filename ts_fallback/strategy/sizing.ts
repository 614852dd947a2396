/** The amounts that a bot considers betting. */

import { count, range } from "../builtins";
import { clamp } from "../native/maths";
import type { Legal } from "../rules/betting";
import {
  blindOf,
  effectiveAllIn,
  entered,
  opponentsOf,
  potShareBet,
  roundBet,
} from "../rules/sizes";
import { type State, streetOf } from "../rules/state";
import type { Aggressors } from "./aggressors";
import { PARAMETERS } from "./model";
import { ramp } from "./price";

const { sizing } = PARAMETERS;
const POSTFLOP_SIZES = 3;

/** The ordinary raise and the all-in, where each is on offer. */
export function preflopSizes(
  state: State,
  aggressors: Aggressors,
  { player, raiseTo }: Legal,
): [number | null, number | null] {
  if (!raiseTo) return [null, null];
  const [least, most] = raiseTo;
  const allIn = effectiveAllIn(state, player);
  const jam = most >= allIn ? most : null;
  if (jam !== null && allIn <= sizing.push_or_fold * blindOf(state)) return [null, jam];
  const to = clamp(roundBet(state, usualRaise(state, aggressors, player)), least, most);
  const isCommitted = to >= allIn || (jam !== null && to > sizing.committed_preflop * allIn);
  return [isCommitted ? null : to, jam];
}

/** An amount for each slot. Where two shares come to the same, only the first is offered. */
export function postflopSizes(state: State, legal: Legal): (number | null)[] {
  const shares = legal.raiseTo
    ? sizing.postflop[streetOf(state) - 1]![+(state.round.bet > 0)]!
    : [];
  const distinct = [...new Set(shares.map((share) => potShareBet(state, legal, share)))];
  return range(POSTFLOP_SIZES).map((slot) => distinct[slot] ?? null);
}

function usualRaise(state: State, aggressors: Aggressors, player: number): number {
  const others = entered(state, player);
  const rivals = others.length ? others : opponentsOf(state, player).filter((p) => state.bets[p]);
  const raises = aggressors.raisers.length;
  const firstRaise = others.length ? sizing.isolate : sizing.open;
  const multiples = raises > 1 ? sizing.four_bet : raises ? sizing.three_bet : firstRaise;
  const [short, deep] = multiples[+rivals.some((other) => other > player)] as [number, number];
  const blind = blindOf(state);
  const depth = ramp(effectiveAllIn(state, player) / blind, sizing.short_to_deep);
  const bet = state.round.bet || blind;
  const callers = count(others, (other) => state.bets[other] === bet) - +(raises > 0);
  return bet * (short + (deep - short) * depth + Math.max(callers, 0));
}
