/** The main pot, side pots, and dividing them. */

import { sorted, sum } from "../builtins";
import type { State } from "./state";

interface Pot {
  amount: number;
  /** Those who can win it. */
  players: number[];
}

/** The chips in the middle, main pot first. Bets still in front of players are left out. */
export function potsOf(state: State): Pot[] {
  const gathered = state.paid.map((paid, player) => paid - state.bets[player]!);
  const most = Math.max(...gathered);
  // Only live players' all-in amounts divide pots.
  const reach = (p: number) => (state.stacks[p] || state.bets[p] ? most : gathered[p]!);
  const levels = sorted(new Set(state.live.map(reach)));
  const pots = [];
  let taken = 0;
  for (const level of levels) {
    const cap = level === levels.at(-1) ? most : level;
    const amount = state.deadMoney + sum(gathered.map((chips) => Math.min(chips, cap))) - taken;
    if (amount) pots.push({ amount, players: state.live.filter((p) => reach(p) >= level) });
    taken += amount;
  }
  return pots;
}

/** Odd chips go one each to the winners, clockwise from the button's left. */
export function split(amount: number, winners: readonly number[]): number[] {
  const oddChips = amount % winners.length;
  const share = (amount - oddChips) / winners.length;
  return winners.map((_, place) => (place < oddChips ? share + 1 : share));
}

/** What the player can win of the chips now in, after adding `extra` of their own. */
export function winnable(state: State, player: number, extra: number): number {
  const stake = state.paid[player]! + extra;
  const matched = state.paid.map((paid, p) => (p === player ? stake : Math.min(paid, stake)));
  return state.deadMoney + sum(matched);
}

/** The call divided by the pot after calling, counting only chips that the player can win. */
export function priceOfCall(state: State, player: number, call: number): number {
  return call ? call / winnable(state, player, call) : 0;
}
