/** From one round of betting to the next, and the whole course of a hand. */

import type { Setup } from "../../workers/protocol";
import { repeated, sorted } from "../builtins";
import type { Cards } from "../cards/card";
import type { Action } from "./action";
import { act, nextActor } from "./betting";
import { openingState } from "./posting";
import { FULL_BOARD, NOT_ACTED, type State } from "./state";

type Step = [cause: "deal" | "action" | "collect" | "board", state: State];

/** Ends a round: chips that nobody matched go back, and the rest go to the middle. */
export function collect(state: State): State {
  const matched = sorted(state.paid).at(-2)!;
  const stacks = state.stacks.map((stack, p) => stack + Math.max(state.paid[p]! - matched, 0));
  const paid = state.paid.map((chips) => Math.min(chips, matched));
  return { ...state, stacks, bets: repeated(0, paid.length), paid, actor: null };
}

/** Starts the round on a longer board. There is no actor if nobody is left to bet. */
export function openStreet(state: State, board: Cards): State {
  const actedAt = repeated(NOT_ACTED, state.stacks.length);
  const actor = nextActor(-1, state.live, state.stacks, state.bets, actedAt, 0);
  const round = { bet: 0, increment: state.setup.minBet, fullBet: 0, betCount: 0, aggressor: null };
  return { ...state, board, actedAt, round, actor };
}

/** Whether the hand has no more decisions, though cards may be still to come. */
export function isBettingOver(state: State): boolean {
  const withChips = state.live.filter((player) => state.stacks[player]).length;
  return state.actor === null && (state.board.length === FULL_BOARD || withChips < 2);
}

/** What the dealer does until someone is to act, the hand ends or the known cards run out. */
export function dealerSteps(before: State, runout: Cards): Step[] {
  if (before.actor !== null) return [];
  let state = collect(before);
  const steps: Step[] = [["collect", state]];
  while (state.actor === null && state.live.length > 1) {
    const size = Math.max(state.board.length + 1, 3);
    if (size > runout.length) break;
    state = openStreet(state, runout.slice(0, size));
    steps.push(["board", state]);
  }
  return steps;
}

export function advance(state: State, runout: Cards): State {
  return dealerSteps(state, runout).at(-1)?.[1] ?? state;
}

/** Every state that a hand passes through, with what led to it. */
export function statesOf(setup: Setup, runout: Cards, actions: readonly Action[]): Step[] {
  const opening = openingState(setup);
  const steps: Step[] = [["deal", opening], ...dealerSteps(opening, runout)];
  for (const action of actions) {
    const state = act(steps.at(-1)![1], action);
    steps.push(["action", state], ...dealerSteps(state, runout));
  }
  return steps;
}

export function replay(setup: Setup, runout: Cards, actions: readonly Action[]): State {
  return statesOf(setup, runout, actions).at(-1)![1];
}
