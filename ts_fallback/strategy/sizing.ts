/** The amounts that a bot considers betting. */

import { count } from "../builtins";
import { clamp } from "../native/maths";
import type { Legal } from "../rules/betting";
import { NOT_ACTED, potOf, type State } from "../rules/state";
import type { Story } from "./aggressors";

export const POT_SHARES = [0.33, 0.6, 1.0, 1.6];
/** A bet of this much of the stack leaves too little to fold, so it becomes all-in. */
const COMMITTED_PREFLOP = 0.4;
const COMMITTED = 0.7;
/** Preflop raises as multiples of the bet, [short, deep] in and out of position. */
const SHORT_BIG_BLINDS = 20;
const DEEP_BIG_BLINDS = 60;
const OPEN = { in: [2.0, 2.3], out: [2.5, 3.0] } as const;
const ISOLATE = { in: [2.0, 3.0], out: [2.3, 3.6] } as const;
const THREE_BET = { in: [2.5, 3.3], out: [3.0, 4.4] } as const;
const FOUR_BET = { in: [2.1, 2.25], out: [2.2, 2.5] } as const;

export function opponentsOf(state: State, player: number): number[] {
  return state.live.filter((other) => other !== player);
}

/** The most that the player can have matched on this street. */
export function effectiveAllIn(state: State, player: number): number {
  const reach = (p: number) => state.stacks[p]! + state.bets[p]!;
  return Math.min(reach(player), Math.max(...opponentsOf(state, player).map(reach)));
}

/** The live opponents who have acted on this street. */
export function entered(state: State, player: number): number[] {
  return opponentsOf(state, player).filter((other) => state.actedAt[other] !== NOT_ACTED);
}

/** The big blind, or the straddle that stands in for it. */
export function blindOf({ setup }: State): number {
  return Math.max(setup.bigBlind, ...setup.blinds);
}

/** The ordinary raise and the all-in, where each is on offer. */
export function preflopSizes(
  state: State,
  story: Story,
  { player, raiseTo }: Legal,
): [number | null, number | null] {
  if (!raiseTo) return [null, null];
  const [least, most] = raiseTo;
  const allIn = effectiveAllIn(state, player);
  const jam = most >= allIn ? most : null;
  const to = clamp(neat(state, usualRaise(state, story, player)), least, most);
  const isCommitted = to >= allIn || (jam !== null && to > COMMITTED_PREFLOP * allIn);
  return [isCommitted ? null : to, jam];
}

/** One amount for each of `POT_SHARES`. Several may be the same. */
export function postflopSizes(state: State, { player, call, raiseTo }: Legal): (number | null)[] {
  if (!raiseTo) return POT_SHARES.map(() => null);
  const [least, most] = raiseTo;
  const allIn = effectiveAllIn(state, player);
  const pot = potOf(state) + call;
  return POT_SHARES.map((share) => {
    const to = Math.max(neat(state, state.round.bet + share * pot), least);
    return to >= COMMITTED * allIn ? most : Math.min(to, most);
  });
}

/** Rounds as a person would: to tenths of a big blind, and to halves in larger bets. */
function neat(state: State, chips: number): number {
  const blind = state.setup.bigBlind;
  const step = Math.max(Math.floor(blind / (chips >= 4 * blind ? 2 : 10)), 1);
  return Math.trunc(chips / step + 0.5) * step;
}

function usualRaise(state: State, story: Story, player: number): number {
  const others = entered(state, player);
  const rivals = others.length ? others : opponentsOf(state, player).filter((p) => state.bets[p]);
  const raises = story.raisers.length;
  const table = raises > 1 ? FOUR_BET : raises ? THREE_BET : others.length ? ISOLATE : OPEN;
  const [short, deep] = rivals.some((other) => other > player) ? table.out : table.in;
  const blind = blindOf(state);
  const bigBlinds = effectiveAllIn(state, player) / blind;
  const depth = (bigBlinds - SHORT_BIG_BLINDS) / (DEEP_BIG_BLINDS - SHORT_BIG_BLINDS);
  const bet = state.round.bet || blind;
  const callers = count(others, (other) => state.bets[other] === bet) - +(raises > 0);
  return bet * (short + (deep - short) * clamp(depth, 0, 1) + Math.max(callers, 0));
}
