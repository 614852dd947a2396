/** The choices that the page offers to the player to act. */

import type { Turn } from "../../workers/protocol";
import type { Observation } from "../rules/observation";
import { priceOfCall } from "../rules/pots";
import { potOf } from "../rules/state";
import { raiseBarredBy } from "../rules/structures";
import { writeObservation } from "./records";

/** Labels, and sizes in quarters: of the pot after calling, or before the flop of the bet. */
type Sizes = Record<string, number>;
const POT_PRESETS: Sizes = { "½": 2, "¾": 3, Pot: 4 };
const OPENING_PRESETS: Sizes = { "2×": 8, "2.5×": 10, "3×": 12 };
const LIMPED_PRESETS: Sizes = { "3×": 12, "4×": 16, "5×": 20 };
const RERAISE_PRESETS: Sizes = { "2.5×": 10, "3×": 12, "4×": 16 };

export function writeTurn(seen: Observation): Turn {
  const { state } = seen;
  const { player, call, raiseTo } = seen.legal;
  const allInTo = state.bets[player]! + state.stacks[player]!;
  return {
    player,
    call,
    callIsAllIn: call === state.stacks[player],
    price: priceOfCall(state, player, call),
    raiseTo,
    raiseBarredBy: raiseBarredBy(state, player),
    verb: state.round.bet ? "raise" : "bet",
    allInTo,
    presets: presets(seen, allInTo),
    observation: writeObservation(seen),
  };
}

function presets(seen: Observation, allInTo: number): Turn["presets"] {
  if (!seen.legal.raiseTo || seen.state.setup.structure === "fixed-limit") return [];
  const [least, most] = seen.legal.raiseTo;
  const labels = new Map(usualSizes(seen).filter(([to]) => least <= to && to < most));
  labels.set(most, most === allInTo ? "All in" : "Pot");
  return [...labels].map(([to, label]) => ({ label, to }));
}

function usualSizes({ state, legal }: Observation): [to: number, label: string][] {
  const { bet, aggressor } = state.round;
  const scaled = (sizes: Sizes, base: number, unit: number): [number, string][] =>
    Object.entries(sizes).map(([label, quarters]) => [
      base + Math.round((unit * quarters) / 4),
      label,
    ]);
  if (state.board.length || !bet) return scaled(POT_PRESETS, bet, potOf(state) + legal.call);
  if (aggressor !== null) return scaled(RERAISE_PRESETS, 0, bet);
  const isLimped = state.actions.some((action) => action.kind === "cc");
  return scaled(isLimped ? LIMPED_PRESETS : OPENING_PRESETS, 0, bet);
}
