import type { Row } from "../../data/ledger/blocks";

/** A longer break between two hands ends a session. */
const BREAK_MS = 30 * 60_000;

/** Takes rows oldest first, and gives the latest session first. */
export function sessionsOf(rows: Row[]): Row[][] {
  const sessions: Row[][] = [];
  let last = Number.NEGATIVE_INFINITY;
  for (const row of rows) {
    if (row.time - last > BREAK_MS) sessions.push([]);
    sessions.at(-1)?.push(row);
    last = row.time;
  }
  return sessions.reverse();
}
