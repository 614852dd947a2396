/** What history and statistics keep of a hand. */

import {
  type HandRecord,
  type HandSummary,
  type Position,
  type Setup,
  STATISTICS,
} from "../../workers/protocol";
import { sum } from "../builtins";
import { DECK } from "../cards/card";
import { holdingIndex, parseRange } from "../cards/notation";
import { InvalidInput } from "../errors";
import { potOf } from "../rules/state";
import { expectedWinnings, wasRunOut } from "../stats/luck";
import { countStats, positionOf, preflopRaises } from "../stats/statistics";
import { readHand, writeCards } from "./records";

export function summarise(request: { hand: HandRecord }): HandSummary {
  const hand = readHand(request.hand);
  const { state } = hand;
  if (state.actor !== null) throw new InvalidInput("only a finished hand can be summarised");
  // A seed that differs from hand to hand lets the errors of sampling cancel out.
  const seed = sum(state.board.map((card, place) => card << place));
  return {
    pot: potOf(state),
    board: writeCards(state.board),
    raises: preflopRaises(hand),
    players: countStats(hand).map((stats, player) => ({
      position: position(state.setup, player),
      paid: state.paid[player]!,
      counts: STATISTICS.map((name) => stats.counts[name] ?? 0),
      chances: STATISTICS.map((name) => stats.chances[name] ?? 0),
    })),
    expected: wasRunOut(hand) ? expectedWinnings(hand, seed) : null,
  };
}

export function holdings({ range }: { range: string }): { holdings: string[][] } {
  const weights = parseRange(range);
  const lower = (high: number) =>
    DECK.slice(0, high).filter((low) => weights[holdingIndex(high, low)]);
  return { holdings: DECK.flatMap((high) => lower(high).map((low) => writeCards([high, low]))) };
}

/** Heads-up the table calls the small blind the button. */
function position(setup: Setup, player: number): Position {
  if (setup.stacks.length === 2) return player ? "btn" : "bb";
  return positionOf(setup, player);
}
