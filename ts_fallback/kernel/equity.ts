/** Equity of hands and ranges as people write them. */

import { parseCards, requireDistinct } from "../cards/card";
import { parseRange } from "../cards/notation";
import { InvalidInput } from "../errors";
import { highCards, lowCards } from "../native/matchup";
import { Matchup, requireHandCount } from "./matchup";

export function parseMatchup(hands: readonly string[], board: string, dead: string): Matchup {
  requireHandCount(hands.length);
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
