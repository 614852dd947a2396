/** A round of betting: whose turn it is, what is legal, and what an action does. */

import { IllegalAction } from "../errors";
import { type Action, writeAction } from "./action";
import { NOT_ACTED, type State } from "./state";
import { raiseRange, roundAfterRaise } from "./structures";

/** What the player to act may do. Folding is always allowed. */
export interface Legal {
  player: number;
  /** The extra amount to pay. Zero is a check. */
  call: number;
  /** The least and the most, as totals on this street. Every integer between is legal. */
  raiseTo: [number, number] | null;
}

function describe({ player, call, raiseTo }: Legal): string {
  const options = ["fold", call ? `call ${call}` : "check"];
  if (raiseTo) {
    const [least, most] = raiseTo;
    options.push(least === most ? `raise to ${least}` : `raise to ${least}..${most}`);
  }
  return `p${player + 1} may ${options.slice(0, -1).join(", ")} or ${options.at(-1)}`;
}

export function legalActions(state: State): Legal {
  const player = actorOf(state);
  const call = Math.min(state.round.bet - state.bets[player]!, state.stacks[player]!);
  return { player, call, raiseTo: raiseRange(state, player) };
}

/** The state just after an action. If it closed the round, there is no actor. */
export function act(state: State, action: Action): State {
  let { stacks, bets, paid, live, actedAt, round } = state;
  const player = actorOf(state);
  if (action.kind === "f") {
    live = live.filter((other) => other !== player);
  } else {
    let chips = Math.min(round.bet - bets[player]!, stacks[player]!);
    if (action.kind === "cbr") {
      requireLegalRaise(state, player, action);
      chips = action.to - bets[player]!;
      round = roundAfterRaise(state, player, action.to);
    }
    stacks = added(stacks, player, -chips);
    bets = added(bets, player, chips);
    paid = added(paid, player, chips);
    actedAt = added(actedAt, player, round.bet - actedAt[player]!);
  }
  const actor = nextActor(player, live, stacks, bets, actedAt, round.bet);
  const actions = [...state.actions, action];
  return { ...state, actions, stacks, bets, paid, live, actedAt, round, actor };
}

/** The first player clockwise from `after` who has a decision to make. */
export function nextActor(
  after: number,
  live: readonly number[],
  stacks: readonly number[],
  bets: readonly number[],
  actedAt: readonly number[],
  bet: number,
): number | null {
  const withChips = live.filter((player) => stacks[player]);
  if (withChips.length < 2) {
    // The last player with chips acts only if an opponent has bet more.
    return withChips.find((player) => live.some((other) => bets[other]! > bets[player]!)) ?? null;
  }
  const due = withChips.filter((player) => bets[player]! < bet || actedAt[player] === NOT_ACTED);
  return due.find((player) => player > after) ?? due[0] ?? null;
}

function actorOf(state: State): number {
  if (state.actor === null) throw new IllegalAction("nobody is to act");
  return state.actor;
}

function requireLegalRaise(state: State, player: number, action: Action): void {
  const allowed = raiseRange(state, player);
  if (!allowed || action.to < allowed[0] || action.to > allowed[1]) {
    const legal = describe(legalActions(state));
    throw new IllegalAction(`'${writeAction(action)}' is not legal: ${legal}`);
  }
}

function added(amounts: readonly number[], player: number, chips: number): number[] {
  const changed = [...amounts];
  changed[player]! += chips;
  return changed;
}
