/** What everyone at the table can see. */

import type { Setup, Street } from "../../workers/protocol";
import { sum } from "../builtins";
import type { Cards } from "../cards/card";
import type { Action } from "./action";

export const STREETS: readonly Street[] = ["preflop", "flop", "turn", "river"];
export const FULL_BOARD = 5;
export const NOT_ACTED = -1;

/** Where the betting stands on one street. */
export interface Round {
  /** The amount to match. */
  readonly bet: number;
  /** The largest bet or raise so far, which the least raise must add. */
  readonly increment: number;
  /** Fixed-limit: the last amount that counted as a bet. */
  readonly fullBet: number;
  /** Fixed-limit: how many have counted, the big blind included. */
  readonly betCount: number;
  readonly aggressor: number | null;
}

/** A hand without its hidden cards. It follows from its set-up, board and actions. */
export interface State {
  readonly setup: Setup;
  readonly board: Cards;
  readonly actions: readonly Action[];
  readonly stacks: readonly number[];
  /** Put in on this street. */
  readonly bets: readonly number[];
  /** Put in during the hand, this street included and dead money left out. */
  readonly paid: readonly number[];
  readonly deadMoney: number;
  /** The players who have not folded. */
  readonly live: readonly number[];
  /** The amount to match just after each player last acted on this street. */
  readonly actedAt: readonly number[];
  readonly round: Round;
  readonly actor: number | null;
}

/** An index into `STREETS`. */
export function streetOf(state: State): number {
  return Math.max(state.board.length - 2, 0);
}

/** Everything put in, this street's bets included. */
export function potOf(state: State): number {
  return sum(state.paid) + state.deadMoney;
}
