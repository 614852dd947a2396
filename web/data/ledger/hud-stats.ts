/** What each regular has been seen to do, over all the hands played here. */

import { signal } from "@preact/signals";
import type { HandSummary, PlayerSummary } from "../../../workers/protocol";
import type { CharacterId } from "../cast";
import type { FinishedHand } from "../finished-hand";

export type Tally = Pick<PlayerSummary, "counts" | "chances">;
type Subject = CharacterId | `${CharacterId}:tournament`;
export type HudStats = Partial<Record<Subject, Tally>>;

export const hudStats = signal<HudStats>({});

/** Short stacks and antes change how everyone plays, so tournaments are counted apart. */
export function subjectOf(id: CharacterId, isTournament: boolean): Subject {
  return isTournament ? `${id}:tournament` : id;
}

export function addToHudStats(seen: HudStats, { table }: FinishedHand, summary: HandSummary): void {
  for (const [player, id] of table?.cast.entries() ?? []) {
    const subject = subjectOf(id, Boolean(table?.tournament));
    const added = summary.players[player] as PlayerSummary;
    const sum = (column: keyof Tally) =>
      added[column].map((more, statistic) => more + (seen[subject]?.[column][statistic] ?? 0));
    seen[subject] = { counts: sum("counts"), chances: sum("chances") };
  }
}
