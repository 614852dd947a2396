/** Asks the engine where a spot stands. */

import type { Pool } from "../../../workers/pool";
import type { Composition } from "../../../workers/protocol";
import { type Spot, stakesOf } from "./spot";

export interface Position extends Composition {
  of: Spot;
  hero: number;
}

export async function positionOf(
  pool: Pick<Pool, "ask">,
  spot: Spot,
  signal: AbortSignal,
): Promise<Position> {
  const { stacks, cards, board, actions } = spot;
  const hero = spot.cast.indexOf("you");
  const entered = { stakes: stakesOf(spot), stacks, hero, cards, board, actions };
  return { ...(await pool.ask({ op: "compose", ...entered }, { signal })), of: spot, hero };
}
