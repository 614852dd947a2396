/** An action as a watcher would name it. */

import type { Move } from "../../workers/protocol";
import type { Action } from "./action";
import { legalActions } from "./betting";
import type { State } from "./state";

/** Names an action that is legal in this state. */
export function moveOf(state: State, action: Action): Move {
  const { player, call } = legalActions(state);
  const stack = state.stacks[player]!;
  if (action.kind === "f") return { kind: "fold", player, amount: 0, allIn: false };
  if (action.kind === "cc") {
    return { kind: call ? "call" : "check", player, amount: call, allIn: call === stack };
  }
  const allIn = action.to === state.bets[player]! + stack;
  return { kind: state.round.bet ? "raise" : "bet", player, amount: action.to, allIn };
}
