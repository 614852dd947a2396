/** Equity of hands and ranges as people write them. */

import { parseCards, requireDistinct } from "../cards/card";
import { parseRange } from "../cards/notation";
import { InvalidInput } from "../errors";
import { MAX_PLAYERS } from "../native/holdem";
import { highCards, lowCards } from "../native/matchup";
import { Matchup } from "./matchup";

export function parseMatchup(hands: readonly string[], board: string, dead: string): Matchup {
  if (hands.length > MAX_PLAYERS) {
    throw new InvalidInput(`equity needs 2 to ${MAX_PLAYERS} hands, not ${hands.length}`);
  }
  const boardCards = parseCards(board);
  const deadCards = parseCards(dead);
  const known = [...boardCards, ...deadCards];
  const ranges = hands.map((text, player) => {
    try {
      return parseRange(text);
    } catch (error) {
      if (!(error instanceof InvalidInput)) throw error;
      throw new InvalidInput(`hand ${player + 1}: ${error.message}`);
    }
  });
  for (const weights of ranges) {
    const holding = weights.findIndex(Boolean);
    if (holding === weights.findLastIndex(Boolean))
      known.push(highCards[holding]!, lowCards[holding]!);
  }
  requireDistinct(known);
  return new Matchup(ranges, boardCards, deadCards);
}
