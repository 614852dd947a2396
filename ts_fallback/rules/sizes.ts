/** The arithmetic of bet sizes. */

import type { Legal } from "./betting";
import { NOT_ACTED, potOf, type State, streetOf } from "./state";

/** A bet that would leave at most this share of the called pot behind is all-in. */
const LEAST_BEHIND = 0.2;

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

/** What the player may still have to play for after calling. */
export function chipsBehind(
  state: State,
  player: number,
  call: number,
  limitBetsPerStreet: number,
): number {
  const behind = Math.max(effectiveAllIn(state, player) - state.bets[player]! - call, 0);
  if (state.setup.structure !== "fixed-limit") return behind;
  return Math.min(behind, limitBetsPerStreet * state.setup.bigBet * (4 - streetOf(state)));
}

/** The legal bet or raise that is nearest to this share of the pot after calling. */
export function potShareBet(state: State, { player, call, raiseTo }: Legal, share: number): number {
  const [least, most] = raiseTo!;
  const pot = potOf(state) + call;
  const { bet } = state.round;
  const to = Math.min(Math.max(roundBet(state, Math.min(bet + share * pot, most)), least), most);
  const behind = effectiveAllIn(state, player) - to;
  return behind <= LEAST_BEHIND * (pot + 2 * (to - bet)) ? most : to;
}

/** Rounds as a person would: to tenths of a big blind, and to halves in larger bets. */
export function roundBet(state: State, chips: number): number {
  const blind = state.setup.bigBlind;
  const step = Math.max(Math.floor(blind / (chips >= 4 * blind ? 2 : 10)), 1);
  return Math.trunc(chips / step + 0.5) * step;
}
