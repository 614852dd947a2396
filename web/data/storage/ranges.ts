/** Reads the player's own ranges. `Store.saveRange` writes them. */

import { readOrSetAside, transact } from "./database";
import type { OwnRange } from "./range-format";
import type { Store } from "./store";

/** By name, with those that wait to be saved. Where storage fails, those are all. */
export async function readRanges(store: Store): Promise<OwnRange[]> {
  const waiting = new Map(store.unsaved.ranges);
  const stored = await store
    .database()
    .then((database) =>
      transact(database, async (transaction) => {
        const all = await transaction.objectStore("ranges").getAll();
        return Promise.all(
          all.map((one) => readOrSetAside(transaction, "ranges", one, store.report)),
        );
      }),
    )
    .catch((error) => {
      if (waiting.size === 0) throw error;
      return [];
    });
  const usable = stored.flatMap((one) => (typeof one === "string" ? [] : [one]));
  const latest = new Map([...usable.map((one) => [one.id, one] as const), ...waiting]);
  return [...latest.values()]
    .filter((one) => one !== null)
    .sort((one, other) => one.name.localeCompare(other.name) || one.id.localeCompare(other.id));
}
