/**
 * A spot after the flop, as the numbers that every holding in it shares. Each is held to the span
 * of the hands that the network was fitted to.
 */

import { count, range } from "../builtins";
import { type Cards, rankOf } from "../cards/card";
import type { Description } from "../kernel/board";
import { clamp } from "../native/maths";
import type { Legal } from "../rules/betting";
import { NOT_ACTED, potOf, type State, streetOf } from "../rules/state";
import type { Story } from "./aggressors";
import { LEAST_KNOWN_PRICE } from "./price";
import { effectiveAllIn, opponentsOf } from "./sizing";

const PRICES = [LEAST_KNOWN_PRICE, 0.42] as const;
const STACKS_TO_POT = [0.2, 22.0] as const;
/** In fixed-limit, about this many big bets are really at stake on each street left. */
const BETS_PER_STREET = 1.5;

export function describePostflop(
  state: State,
  story: Story,
  { player, call, raiseTo }: Legal,
  price: number,
  own: Description,
): number[] {
  const stackToPot = chipsBehind(state, player, call) / (potOf(state) + call);
  return [
    streetOf(state) === 1,
    streetOf(state) === 3,
    call ? 8 * clamp(price, ...PRICES) - 2 : 0,
    Math.log(clamp(stackToPot, ...STACKS_TO_POT)) / 1.5 - 1,
    raiseTo === null,
    8 * (clamp(own.meanStrength, 0.25, 0.7) - 0.5),
    6 * Math.min(own.strongShare, 0.4) - 0.6,
    ...seats(state, player),
    ...past(state, story, player),
    ...texture(state.board),
  ].map(Number);
}

/** What the player may still have to play for after calling. */
export function chipsBehind(state: State, player: number, call: number): number {
  const behind = Math.max(effectiveAllIn(state, player) - state.bets[player]! - call, 0);
  if (state.setup.structure !== "fixed-limit") return behind;
  return Math.min(behind, BETS_PER_STREET * state.setup.bigBet * (4 - streetOf(state)));
}

function seats(state: State, player: number) {
  const rivals = opponentsOf(state, player).filter((p) => state.stacks[p]);
  const waiting = count(rivals, (p) => state.actedAt[p]! < state.round.bet);
  return [
    state.live.length > 2,
    state.live.length > 3,
    rivals.every((p) => player > p),
    Math.min(waiting, 2) / 2,
  ];
}

function past(state: State, story: Story, player: number) {
  const { initiative } = story;
  const lastStreet = story.past.at(-1)!;
  return [
    initiative === player,
    opponentsOf(state, player).some((p) => p === initiative && state.actedAt[p] === NOT_ACTED),
    !lastStreet.length,
    lastStreet.at(-1) === player && streetOf(state) > 1,
    story.past[0]!.length > 1,
    count(story.past.slice(1), (raisers) => raisers.length) / 2,
    story.raisers.length > 1,
    story.raisers.length > 2,
  ];
}

function texture(board: Cards) {
  const ranks = [...new Set(board.map(rankOf))];
  const suited = Math.max(...range(4).map((suit) => count(board, (card) => card % 4 === suit)));
  const withLowAce = ranks.includes(12) ? [-1, ...ranks] : ranks;
  const inARow = Math.max(
    ...range(10).map((start) => count(withLowAce, (r) => start - 1 <= r && r < start + 4)),
  );
  return [
    ranks.length < board.length,
    suited === 2 && board.length < 5,
    suited >= 3,
    inARow >= 3,
    inARow >= 4 || suited >= 4,
    (Math.max(...ranks) - 9) / 3,
  ];
}
