/**
 * A spot after the flop, as the numbers that every holding in it shares. Each is held to the span
 * of the hands that the network was fitted to.
 */

import { count, range } from "../builtins";
import { type Cards, rankOf } from "../cards/card";
import type { Description } from "../kernel/board";
import { clamp } from "../native/maths";
import type { Legal } from "../rules/betting";
import { chipsBehind, opponentsOf } from "../rules/sizes";
import { NOT_ACTED, potOf, type State, streetOf } from "../rules/state";
import type { Aggressors } from "./aggressors";
import { PARAMETERS } from "./model";

type Span = [number, number];

const tuned = PARAMETERS.features;

export function describePostflop(
  state: State,
  aggressors: Aggressors,
  { player, call, raiseTo }: Legal,
  price: number,
  own: Description,
): number[] {
  const stackToPot =
    chipsBehind(state, player, call, tuned.limit_bets_per_street) / (potOf(state) + call);
  return [
    streetOf(state) === 1,
    streetOf(state) === 3,
    call ? 8 * clamp(price, ...(tuned.prices as Span)) - 2 : 0,
    Math.log(clamp(stackToPot, ...(tuned.stacks_to_pot as Span))) / 1.5 - 1,
    raiseTo === null,
    8 * (clamp(own.meanStrength, 0.25, 0.7) - 0.5),
    6 * Math.min(own.strongShare, 0.4) - 0.6,
    ...seats(state, player),
    ...past(state, aggressors, player),
    ...texture(state.board),
  ].map(Number);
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

function past(state: State, aggressors: Aggressors, player: number) {
  const { initiative } = aggressors;
  const lastStreet = aggressors.past.at(-1)!;
  return [
    initiative === player,
    opponentsOf(state, player).some((p) => p === initiative && state.actedAt[p] === NOT_ACTED),
    !lastStreet.length,
    lastStreet.at(-1) === player && streetOf(state) > 1,
    aggressors.past[0]!.length > 1,
    count(aggressors.past.slice(1), (raisers) => raisers.length) / 2,
    aggressors.raisers.length > 1,
    aggressors.raisers.length > 2,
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
