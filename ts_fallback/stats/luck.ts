/** Winnings with the luck of an all-in taken out. */

import { count, repeated } from "../builtins";
import { type Cards, DECK } from "../cards/card";
import { only } from "../cards/notation";
import { evaluate } from "../kernel/evaluator";
import { Matchup } from "../kernel/matchup";
import type { Hand } from "../rules/hand";
import { potsOf } from "../rules/pots";
import { FULL_BOARD } from "../rules/state";
import { replay } from "../rules/streets";

const PREFLOP_BOARDS = 2048;

/** Whether cards were dealt after the last decision, to hands that are all known. */
export function wasRunOut(hand: Hand): boolean {
  const { live, board } = hand.state;
  const areKnown = live.every((player) => hand.holes[player]!.length === 2);
  return areKnown && boardSizeAtLastDecision(hand) < board.length;
}

/** Each player's gain in chips, averaged over those cards. Only for a hand that was run out. */
export function expectedWinnings(hand: Hand, seed: number): number[] {
  const { state } = hand;
  const stacks = [...state.stacks];
  const board = state.board.slice(0, boardSizeAtLastDecision(hand));
  for (const { amount, players } of potsOf(state)) {
    const shares = sharesOf(hand, players, board, seed);
    for (const [place, player] of players.entries()) stacks[player]! += amount * shares[place]!;
  }
  return stacks.map((end, player) => end - state.setup.stacks[player]!);
}

function boardSizeAtLastDecision({ state, runout }: Hand): number {
  if (state.live.length < 2 || state.live.every((player) => state.stacks[player]))
    return state.board.length;
  if (state.actions.length === 0) return 0;
  return replay(state.setup, runout, state.actions.slice(0, -1)).board.length;
}

function sharesOf(hand: Hand, players: readonly number[], board: Cards, seed: number): number[] {
  if (players.length === 1) return [1];
  const holes = players.map((player) => hand.holes[player]!);
  const dead = hand.holes.filter((_, player) => !players.includes(player)).flat();
  if (board.length > 0) return exactShares(holes, board, dead);
  const ranges = holes.map(([first, second]) => only(first!, second!));
  const matchup = new Matchup(ranges, board, dead);
  return matchup.estimate(matchup.sample(PREFLOP_BOARDS, seed)).equity;
}

/** From the flop on there are at most 990 boards, so the kernel's enumeration is not needed. */
function exactShares(holes: Cards[], board: Cards, dead: Cards): number[] {
  const seen = [...holes.flat(), ...board, ...dead];
  const unseen = DECK.filter((card) => !seen.includes(card));
  const boards = completions(board, unseen);
  const shares = repeated(0, holes.length);
  for (const full of boards) {
    const values = holes.map((hole) => evaluate([...hole, ...full]));
    const best = Math.max(...values);
    const winners = count(values, (value) => value === best);
    for (const [place, value] of values.entries())
      if (value === best) shares[place]! += 1 / winners;
  }
  return shares.map((share) => share / boards.length);
}

function completions(board: Cards, unseen: Cards): Cards[] {
  if (board.length === FULL_BOARD) return [board];
  return unseen.flatMap((card, place) => completions([...board, card], unseen.slice(place + 1)));
}
