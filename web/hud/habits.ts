/** What each regular has been seen to do, over all the hands played here. */

import { signal } from "@preact/signals";
import type { HandSummary, PlayerSummary } from "../../workers/summary-protocol";
import type { CharacterId } from "../cast/cast";
import type { FinishedHand } from "../table/state";

export type Tally = Pick<PlayerSummary, "counts" | "chances">;
export type Habits = Partial<Record<CharacterId, Tally>>;

export const habits = signal<Habits>({});

export function addHabits(seen: Habits, { table }: FinishedHand, summary: HandSummary): void {
  for (const [player, id] of table?.cast.entries() ?? []) {
    const added = summary.players[player] as PlayerSummary;
    const sum = (column: keyof Tally) =>
      added[column].map((more, statistic) => more + (seen[id]?.[column][statistic] ?? 0));
    seen[id] = { counts: sum("counts"), chances: sum("chances") };
  }
}
