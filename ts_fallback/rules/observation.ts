/** The information boundary: all that the player to act may know. */

import type { Cards } from "../cards/card";
import { InvalidInput } from "../errors";
import type { Legal } from "./betting";
import type { State } from "./state";

/** One player's cards and the public state. Nothing here leads to a hidden card. */
export interface Observation {
  readonly cards: Cards;
  readonly state: State;
  readonly legal: Legal;
}

/** An imported hand may not say what the player held. */
export function knownCards({ cards, legal }: Observation): readonly [number, number] {
  if (cards.length !== 2) throw new InvalidInput(`p${legal.player + 1}'s cards are not known`);
  return [cards[0]!, cards[1]!];
}
