/** How much a player may bet in no-limit, pot-limit and fixed-limit. */

import type { RaiseBar, Setup } from "../../workers/protocol";
import { sum } from "../builtins";
import { bigBlindPlayer } from "./setup";
import { NOT_ACTED, potOf, type Round, type State } from "./state";

const FIXED_LIMIT_CAP = 4;

/** The least and the most that the player may bet or raise to. */
export function raiseRange(state: State, player: number): [number, number] | null {
  if (!hasChipsToRaise(state, player) || ruleAgainstRaise(state, player)) return null;
  const { stacks, bets, round } = state;
  const allIn = bets[player]! + stacks[player]!;
  let least = round.bet + round.increment;
  let most = allIn;
  if (state.setup.structure === "pot-limit") {
    const potAfterCalling = potOf(state) + blindsUnposted(state) + round.bet - bets[player]!;
    most = Math.max(least, round.bet + potAfterCalling);
  } else if (state.setup.structure === "fixed-limit") {
    least = most = round.fullBet + fixedBet(state);
  }
  return [Math.min(least, allIn), Math.min(most, allIn)];
}

/** The rule that forbids a raise which the stacks would allow. */
export function raiseBarredBy(state: State, player: number): RaiseBar | null {
  return hasChipsToRaise(state, player) ? ruleAgainstRaise(state, player) : null;
}

export function roundAfterRaise(state: State, player: number, to: number): Round {
  const { bet, increment, fullBet, betCount } = state.round;
  const counts = 2 * (to - fullBet) >= fixedBet(state);
  return {
    bet: to,
    increment: Math.max(increment, to - bet),
    fullBet: counts ? to : fullBet,
    betCount: counts ? betCount + 1 : betCount,
    aggressor: player,
  };
}

/** Small on the first two streets, big after. */
export function fixedBet(state: State): number {
  return state.board.length <= 3 ? state.setup.minBet : state.setup.bigBet;
}

/** The player can put in more than the bet, and so can an opponent. */
function hasChipsToRaise({ stacks, bets, round, live }: State, player: number): boolean {
  const hasMore = (each: number) => bets[each]! + stacks[each]! > round.bet;
  return hasMore(player) && live.some((other) => other !== player && hasMore(other));
}

function ruleAgainstRaise(state: State, player: number): RaiseBar | null {
  const hasCap = state.setup.structure === "fixed-limit" && state.stacks.length > 2;
  if (hasCap && state.round.betCount >= FIXED_LIMIT_CAP) return "cap";
  return isOpenTo(state, player) ? null : "short all-in";
}

/** A player who has acted may raise again only if the bet has since grown enough. */
function isOpenTo(state: State, player: number): boolean {
  if (state.actedAt[player] === NOT_ACTED) return true;
  const growth = state.round.bet - state.actedAt[player]!;
  if (state.setup.structure === "fixed-limit") return 2 * growth >= fixedBet(state);
  return growth >= state.round.increment;
}

/** Before the flop, pot-limit counts short and dead blinds as posted in full. */
function blindsUnposted({ board, setup, bets }: State): number {
  if (board.length) return 0;
  const short = sum(setup.blinds.map((blind, player) => Math.max(blind - bets[player]!, 0)));
  return short + (isSmallBlindDead(setup) ? setup.smallBlind : 0);
}

function isSmallBlindDead(setup: Setup): boolean {
  return setup.blinds.length > 2 && (bigBlindPlayer(setup) === 0 || setup.blinds[0] === 0);
}
