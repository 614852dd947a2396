/** How much a player may bet in no-limit, pot-limit and fixed-limit. */

import type { Setup } from "../../workers/protocol";
import { sum } from "../builtins";
import { bigBlindPlayer } from "./setup";
import { NOT_ACTED, potOf, type Round, type State } from "./state";

const FIXED_LIMIT_CAP = 4;

/** The least and the most that the player may bet or raise to. */
export function raiseRange(state: State, player: number): [number, number] | null {
  const { stacks, bets, round } = state;
  const allIn = bets[player]! + stacks[player]!;
  if (allIn <= round.bet || !isOpenTo(state, player)) return null;
  const canAnswer = (other: number) =>
    other !== player && bets[other]! + stacks[other]! > round.bet;
  if (!state.live.some(canAnswer)) return null;

  let least = round.bet + round.increment;
  let most = allIn;
  if (state.setup.structure === "pot-limit") {
    const potAfterCalling = potOf(state) + blindsUnposted(state) + round.bet - bets[player]!;
    most = Math.max(least, round.bet + potAfterCalling);
  } else if (state.setup.structure === "fixed-limit") {
    if (round.betCount >= FIXED_LIMIT_CAP && stacks.length > 2) return null;
    least = most = round.fullBet + fixedBet(state);
  }
  return [Math.min(least, allIn), Math.min(most, allIn)];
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
