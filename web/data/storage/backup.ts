/** Backup to a file. Loaded only when asked for. */

import { type Sections, writeBackup } from "./backup-format";
import { openAsFound, readFrom } from "./connection";
import {
  type AsideRecord,
  BACKED_UP_STORES,
  type Database,
  DERIVED_STORES,
  isNewerDatabase,
} from "./database";
import { type Ending, isSamePlay } from "./endings";
import { versioned } from "./formats";
import { MOST_BACKUP_MB } from "./limits";
import type { Store } from "./store";

const MOST_BYTES = MOST_BACKUP_MB * 1e6;
/** Play goes on between transactions of this many records. */
const BATCH = 500;

async function readAll(database: Pick<Database, "read">, name: string): Promise<unknown[]> {
  const records: unknown[] = [];
  for (let after: IDBKeyRange | null = null; ; ) {
    const [batch, keys]: [unknown[], IDBValidKey[]] = await database.read(name, (store) =>
      Promise.all([store.getAll(after, BATCH), store.getAllKeys(after, BATCH)]),
    );
    records.push(...batch);
    if (batch.length < BATCH) return records;
    after = IDBKeyRange.lowerBound(keys.at(-1), true);
  }
}

async function readNewerDatabase(): Promise<Sections> {
  const database = await openAsFound();
  const asFound: Pick<Database, "read"> = { read: (name, read) => readFrom(database, name, read) };
  try {
    const aside: AsideRecord[] = [];
    for (const from of [...database.objectStoreNames].filter(
      (name) => !DERIVED_STORES.includes(name),
    ))
      for (const value of await readAll(asFound, from)) aside.push({ from, flaw: "newer", value });
    return { aside };
  } finally {
    database.close();
  }
}

/** Null if storage cannot be read. */
async function readStored(store: Store): Promise<Sections | null> {
  try {
    const database = await store.database();
    const sections: Sections = {};
    for (const name of BACKED_UP_STORES) sections[name] = await readAll(database, name);
    return sections;
  } catch (error) {
    return isNewerDatabase(error) ? readNewerDatabase() : null;
  }
}

/** An unsaved record takes the place of the stored one, unless that is another ending of a hand. */
function withUnsaved(stored: unknown[], unsaved: Map<string, Ending | null>): unknown[] {
  const kept = (stored as Ending[]).filter((record) => {
    const latest = unsaved.get(record.id);
    return latest === undefined || (latest !== null && !isSamePlay(latest, record));
  });
  return [
    ...kept,
    ...[...unsaved.values()].flatMap((record) => (record ? [versioned(record)] : [])),
  ];
}

export interface Backup {
  files: Blob[];
  hands: number;
  answers: number;
  ranges: number;
  aside: number;
  /** False if it holds only this visit's games, because storage could not be read. */
  isWhole: boolean;
}

export async function makeBackup(store: Store): Promise<Backup> {
  await store.flush();
  const stored = await readStored(store);
  const records = {
    hands: withUnsaved(stored?.hands ?? [], store.unsaved.hands),
    tables: withUnsaved(stored?.tables ?? [], store.unsaved.tables),
    stars: stored?.stars ?? [],
    answers: withUnsaved(stored?.answers ?? [], store.unsaved.answers),
    ranges: withUnsaved(stored?.ranges ?? [], store.unsaved.ranges),
    notes: stored?.notes ?? [],
    players: stored?.players ?? [],
    aside: stored?.aside ?? [],
  };
  return {
    files: writeBackup(records, MOST_BYTES),
    hands: records.hands.length,
    answers: records.answers.length,
    ranges: records.ranges.length,
    aside: records.aside.length,
    isWhole: stored !== null,
  };
}
