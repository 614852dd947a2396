/** The coach's requests that need no WebAssembly. */

import type { DecisionsReply, DecisionsRequest, Odds, OddsRequest } from "../../workers/protocol";
import { equityAgainst, rivalsAtThePrice } from "../coach/odds";
import { writeAction } from "../rules/action";
import { decisionsOf } from "../rules/hand";
import { knownCards } from "../rules/observation";
import { priceOfCall } from "../rules/pots";
import { read } from "../strategy/reading";
import { readHand, readObservation, writeObservation } from "./records";

export const decisions = ({ hand, player }: DecisionsRequest): DecisionsReply => ({
  decisions: decisionsOf(readHand(hand)).flatMap(({ seen, action }, at) =>
    seen.legal.player === player
      ? [{ at, observation: writeObservation(seen), action: writeAction(action) }]
      : [],
  ),
});

export function odds({ observation }: OddsRequest): Odds {
  const seen = readObservation(observation);
  const { state, legal } = seen;
  const cards = knownCards(seen);
  const { ranges } = read(state);
  const rivals = rivalsAtThePrice(state, legal.player).map((p) => ranges[p]!);
  const { equity, stderr } = equityAgainst(cards, state.board, rivals);
  return {
    price: priceOfCall(state, legal.player, legal.call),
    equity: equity[0]!,
    equityStderr: stderr[0]!,
  };
}
