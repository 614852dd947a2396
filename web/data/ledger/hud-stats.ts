/** What each regular has been seen to do, over all the hands played here. */

import { signal } from "@preact/signals";
import type { HandSummary, PlayerSummary } from "../../../workers/protocol";
import type { CharacterId } from "../cast";
import type { FinishedHand } from "../finished-hand";

export type StatCounts = Pick<PlayerSummary, "counts" | "chances">;
type HudKey = CharacterId | `${CharacterId}:tournament`;
export type HudStats = Partial<Record<HudKey, StatCounts>>;

export const hudStats = signal<HudStats>({});

/** Short stacks and antes change how everyone plays, so tournaments are counted apart. */
export function hudKeyOf(id: CharacterId, isTournament: boolean): HudKey {
  return isTournament ? `${id}:tournament` : id;
}

export function addToHudStats(seen: HudStats, { table }: FinishedHand, summary: HandSummary): void {
  for (const [player, id] of table?.cast.entries() ?? []) {
    const key = hudKeyOf(id, Boolean(table?.tournament));
    const added = summary.players[player] as PlayerSummary;
    const sum = (column: keyof StatCounts) =>
      added[column].map((more, statistic) => more + (seen[key]?.[column][statistic] ?? 0));
    seen[key] = { counts: sum("counts"), chances: sum("chances") };
  }
}
