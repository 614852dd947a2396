/** What each regular has been seen to do, over all the hands played here. */

import { signal } from "@preact/signals";
import type { PlayerSummary } from "../../../workers/protocol";
import type { CharacterId } from "../cast";

export type StatCounts = Pick<PlayerSummary, "counts" | "chances">;
type HudKey = CharacterId | `${CharacterId}:tournament`;
export type HudStats = Partial<Record<HudKey, StatCounts>>;

export const hudStats = signal<HudStats>({});

/** Short stacks and antes change how everyone plays, so tournaments are counted apart. */
export function hudKeyOf(id: CharacterId, isTournament: boolean): HudKey {
  return isTournament ? `${id}:tournament` : id;
}
