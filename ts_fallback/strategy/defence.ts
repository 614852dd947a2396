/** How often a range must go on against a bet, so that any two cards cannot bet at a profit. */

import type { Legal } from "../rules/betting";
import { winnable } from "../rules/pots";
import { opponentsOf } from "../rules/sizes";
import { type State, streetOf } from "../rules/state";
import { PARAMETERS } from "./model";
import { ramp } from "./price";

const tuned = PARAMETERS.defence;

/** The players still to respond share the duty, and there is none once someone has called. */
export function minimumDefenceFrequency(state: State, { player, call }: Legal): number {
  const { setup } = state;
  const { bet, aggressor } = state.round;
  if (aggressor === null) return 0;
  const defenders = opponentsOf(state, aggressor);
  if (defenders.some((p) => state.bets[p] === bet)) return 0;
  const risk = state.bets[player]! + call;
  const size = risk / Math.max(winnable(state, player, call) - risk - call, 1);
  const depth = Math.min(setup.stacks[aggressor]!, setup.stacks[player]!) / setup.bigBlind;
  const isLikeTheData = setup.stacks.length > 2 && setup.structure !== "fixed-limit";
  const likeness = isLikeTheData ? ramp(depth, tuned.deep_big_blinds) : 0;
  const allowed = tuned.deep_fold_odds - (tuned.deep_fold_odds - 1) * ramp(size, tuned.deep_sizes);
  const odds = size * (likeness * allowed + (1 - likeness) * tuned.fold_odds[streetOf(state)]!);
  return 1 - (odds / (1 + odds)) ** (1 / defenders.length);
}
