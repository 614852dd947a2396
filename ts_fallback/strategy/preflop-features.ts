/** A preflop spot as the numbers that its table is looked up by. */

import { count, range, sum } from "../builtins";
import { clamp } from "../native/maths";
import type { Legal } from "../rules/betting";
import { lastBlind } from "../rules/posting";
import { priceOfCall } from "../rules/pots";
import { blindOf, effectiveAllIn, entered, opponentsOf } from "../rules/sizes";
import { NOT_ACTED, potOf, type State } from "../rules/state";
import type { Aggressors } from "./aggressors";
import { PARAMETERS } from "./model";

const tuned = PARAMETERS.features;

/** `raiseTo` is the ordinary raise being considered, since its size shapes its range. */
export function describePreflop(
  state: State,
  aggressors: Aggressors,
  legal: Legal,
  raiseTo: number | null,
): number[] {
  return [
    ...seats(state, aggressors, legal.player),
    ...betting(state, aggressors, legal.player),
    ...money(state, aggressors, legal, raiseTo),
  ].map(Number);
}

function seats(state: State, aggressors: Aggressors, player: number) {
  const others = entered(state, player);
  const waiting = count(opponentsOf(state, player), (p) => !others.includes(p) && state.stacks[p]);
  const raisers = aggressors.raisers.filter((p) => p !== player);
  return [
    state.stacks.length === 2,
    Math.log(1 + waiting) - 1,
    ...range(3).map((number) => waiting === number),
    earliness(state, player),
    raisers.length && earliness(state, raisers[0]!),
    raisers.length && earliness(state, raisers.at(-1)!),
    raisers.length && player > raisers.at(-1)!,
    others.length && player > others.at(-1)!,
    player === state.live.at(-1),
    Math.min(state.setup.blinds[player]! / blindOf(state), 1),
  ];
}

/** Grows with the players who were still to act at this player's first turn. */
function earliness({ setup, stacks: { length } }: State, player: number): number {
  return Math.log(1 + ((lastBlind(setup) - player + length) % length)) - 1;
}

function betting(state: State, { raisers }: Aggressors, player: number) {
  const others = entered(state, player).filter((p) => p !== raisers.at(-1));
  const callers = count(others, (p) => state.bets[p] === state.round.bet || !state.stacks[p]);
  const hasActed = state.actedAt[player] !== NOT_ACTED;
  return [
    state.setup.structure === "fixed-limit",
    state.setup.structure === "pot-limit",
    ...range(5).map((number) => Math.min(raisers.length, 4) === number),
    callers > 0,
    Math.min(callers, 5) / 3,
    Math.min(others.length - callers, 3) / 2,
    hasActed,
    raisers.includes(player),
    hasActed && state.actedAt[player]! <= blindOf(state),
    count(raisers, (p) => p === raisers.at(-1)) > 1,
  ];
}

function money(state: State, aggressors: Aggressors, legal: Legal, raiseTo: number | null) {
  const { player, call } = legal;
  const blind = blindOf(state);
  const { bet } = state.round;
  const allIn = Math.max(effectiveAllIn(state, player), 1);
  const cover = (p: number) => Math.min(state.bets[p]! + state.stacks[p]!, allIn);
  const covers = opponentsOf(state, player).map(cover);
  const atStake = aggressors.raisers.length ? cover(aggressors.raisers.at(-1)!) : allIn;
  const antes = potOf(state) - sum(state.bets);
  const pot = Math.max(sum(state.bets.map((chips) => Math.min(chips, allIn))) + call + antes, 1);
  const depth = logBigBlinds(atStake / blind);
  return [
    depth,
    Math.min(depth, 0),
    logBigBlinds(allIn / blind),
    logBigBlinds(sum(covers) / covers.length / blind),
    logBigBlinds(Math.min(bet, allIn) / blind) + 2,
    Math.min(antes / blind, tuned.most_ante),
    6 * priceOfCall(state, player, call) - 2,
    2 * Math.min(bet / atStake, 1),
    Math.log(1 + Math.min(Math.max(atStake - bet, 0) / pot, tuned.deepest / 2)) - 1.5,
    bet >= atStake,
    legal.raiseTo === null,
    raiseTo === null,
    raiseTo === null ? 0 : Math.log(clamp((raiseTo - bet) / pot, 0.1, 10)) + 0.3,
    raiseTo === null ? 0 : (3 * raiseTo) / allIn,
  ];
}

function logBigBlinds(bigBlinds: number): number {
  return Math.log(clamp(bigBlinds, 1, tuned.deepest)) - 3;
}
