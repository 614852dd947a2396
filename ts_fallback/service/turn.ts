/** The choices that the page offers to the player to act. */

import type { Preset, Turn } from "../../workers/protocol";
import type { Observation } from "../rules/observation";
import { priceOfCall } from "../rules/pots";
import { potOf } from "../rules/state";
import { raiseBarredBy } from "../rules/structures";
import { writeObservation } from "./records";

/** Times the pot after calling, or before the flop times the bet. */
const POT_PRESETS = [0.5, 0.75, 1];
const OPENING_PRESETS = [2, 2.5, 3];
const LIMPED_PRESETS = [3, 4, 5];
const RERAISE_PRESETS = [2.5, 3, 4];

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

function presets(seen: Observation, allInTo: number): Preset[] {
  if (!seen.legal.raiseTo || seen.state.setup.structure === "fixed-limit") return [];
  const [least, most] = seen.legal.raiseTo;
  const legal = usualSizes(seen).filter(({ to }) => least <= to && to < most);
  const distinct = new Map(legal.map((size) => [size.to, size]));
  return [...distinct.values(), { times: 1, of: most === allInTo ? "stack" : "pot", to: most }];
}

function usualSizes({ state, legal }: Observation): Preset[] {
  const { bet, aggressor } = state.round;
  if (state.board.length || !bet) {
    const pot = potOf(state) + legal.call;
    return POT_PRESETS.map((times) => ({ times, of: "pot", to: bet + Math.round(pot * times) }));
  }
  const isLimped = state.actions.some((action) => action.kind === "cc");
  const unraised = isLimped ? LIMPED_PRESETS : OPENING_PRESETS;
  const multiples = aggressor === null ? unraised : RERAISE_PRESETS;
  return multiples.map((times) => ({ times, of: "bet", to: Math.round(bet * times) }));
}
