/** How often a range may fold to a bet before any two cards could bet at a profit. */

import type { Legal } from "../rules/betting";
import { winnable } from "../rules/pots";
import { type State, streetOf } from "../rules/state";
import { ramp } from "./price";
import { opponentsOf } from "./sizing";

/** The odds of folding, as multiples of those at which a hopeless bluff breaks even, by street. */
const STRICT = [1.0, 0.8, 0.9, 1.0];
/** With deep stacks at a full table. It runs out for big bets, which gain most from it. */
const ALLOWED = 1.7;
const FADING_SIZES = [0.65, 1.15] as const;
const DEEPENING_BIG_BLINDS = [30, 70] as const;

/** The players still to answer share the duty, and there is none once someone has called. */
export function mostFolds(state: State, { player, call }: Legal): number {
  const { setup } = state;
  const { bet, aggressor } = state.round;
  if (aggressor === null) return 1;
  const defenders = opponentsOf(state, aggressor);
  if (defenders.some((p) => state.bets[p] === bet)) return 1;
  const risk = state.bets[player]! + call;
  const size = risk / Math.max(winnable(state, player, call) - risk - call, 1);
  const depth = Math.min(setup.stacks[aggressor]!, setup.stacks[player]!) / setup.bigBlind;
  const isLikeTheData = setup.stacks.length > 2 && setup.structure !== "fixed-limit";
  const likeness = isLikeTheData ? ramp(depth, ...DEEPENING_BIG_BLINDS) : 0;
  const allowed = ALLOWED - (ALLOWED - 1) * ramp(size, ...FADING_SIZES);
  const odds = size * (likeness * allowed + (1 - likeness) * STRICT[streetOf(state)]!);
  return (odds / (1 + odds)) ** (1 / defenders.length);
}
