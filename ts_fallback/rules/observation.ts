/** The information boundary: all that the player to act may know. */

import type { Cards } from "../cards/card";
import type { Legal } from "./betting";
import type { State } from "./state";

/** One player's cards and the public state. Nothing here leads to a hidden card. */
export interface Observation {
  readonly cards: Cards;
  readonly state: State;
  readonly legal: Legal;
}
