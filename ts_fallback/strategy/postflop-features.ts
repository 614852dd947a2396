/** A spot after the flop, as the numbers that every holding in it shares. */

import { count, range, sum } from "../builtins";
import { type Cards, rankOf } from "../cards/card";
import { clamp } from "../native/maths";
import type { Legal } from "../rules/betting";
import { priceOfCall } from "../rules/pots";
import { chipsBehind, effectiveAllIn, opponentsOf } from "../rules/sizes";
import { potOf, type State, streetOf } from "../rules/state";
import { PARAMETERS } from "./model";

const tuned = PARAMETERS.features;
/** Keeps the square root of a share that is next to nothing from magnifying its rounding error. */
const TRACE = 1e-3;

export function describePostflop(
  state: State,
  { player, call }: Legal,
  sizes: readonly (number | null)[],
): number[] {
  const pot = potOf(state) + call;
  const allIn = effectiveAllIn(state, player);
  const price = priceOfCall(state, player, call);
  const behind = chipsBehind(state, player, call, tuned.limit_bets_per_street);
  const rivals = opponentsOf(state, player);
  const faced = price / Math.max(1 - 2 * price, 1e-9);
  const size = (to: number) => heldLog((Math.min(to, allIn) - state.round.bet) / pot, tuned.bets);
  return [
    ...crowd(state, rivals),
    streetOf(state) === 1,
    streetOf(state) === 3,
    state.setup.structure === "fixed-limit",
    rivals.every((p) => player > p || !state.stacks[p]),
    state.bets[player]! > 0,
    call ? 6 * price - 1.5 : 0,
    call ? heldLog(faced, tuned.bets) / 2 : 0,
    heldLog(behind / pot, tuned.stacks_to_pot) / 2,
    (2 * pot) / (pot + behind) - 1,
    ...sizes.flatMap((to) => (to ? [1, size(to) / 1.5, +(to >= allIn)] : [0, 0, 0])),
    ...texture(state.board),
  ].map(Number);
}

/** From the kernel's profile against each opponent. */
export function describeRange(profiles: readonly Float64Array[]): number[] {
  const [equity, nuts, swing, ...above] = [...profiles[0]!].map(
    (_, field) => sum(profiles.map((one) => one[field]!)) / profiles.length,
  );
  return [
    8 * equity! - 4,
    5 * Math.sqrt(nuts! + TRACE) - 1.5,
    8 * Math.sqrt(swing! + TRACE) - 1,
    ...above.slice(0, 3).map((share) => 4 * Math.sqrt(1 - share + TRACE) - 2),
    ...above.slice(3).map((share) => 5 * Math.sqrt(share + TRACE) - 2),
  ];
}

function crowd({ round, stacks, actedAt, bets }: State, rivals: readonly number[]) {
  return [
    Math.min(rivals.length - 1, 3) / 2,
    rivals.length > 1 && rivals.some((p) => stacks[p] && actedAt[p]! < round.bet),
    rivals.some((p) => round.bet && bets[p] === round.bet && p !== round.aggressor),
  ];
}

/** Beyond what the networks were fitted to, a spot is played as at the limit. */
function heldLog(value: number, [least, most]: readonly number[]): number {
  return Math.log(clamp(value, least!, most!));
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
