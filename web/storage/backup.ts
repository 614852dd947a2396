/** Backup to a file, and restore. Loaded only when asked for. */

import type { TableState } from "../table/state";
import {
  BadBackup,
  type Entry,
  parseBackup,
  readEntry,
  type Sections,
  writeBackup,
} from "./backup-format";
import {
  type AsideRecord,
  addHand,
  type Database,
  DERIVED_STORES,
  isNewerDatabase,
  keepAside,
  openAsFound,
  sift,
  type Transaction,
  transact,
} from "./database";
import { readText } from "./file-text";
import { type Kind, versioned } from "./formats";
import { MOST_BACKUP_MB } from "./limits";
import type { Store } from "./store";

const MOST_BYTES = MOST_BACKUP_MB * 1e6;
/** Play goes on between transactions of this many records. */
const BATCH = 500;

async function readAll(database: Database, name: string): Promise<unknown[]> {
  const records: unknown[] = [];
  for (let after: IDBKeyRange | null = null; ; ) {
    const { store } = database.transaction(name);
    const [batch, keys]: [unknown[], IDBValidKey[]] = await Promise.all([
      store.getAll(after, BATCH),
      store.getAllKeys(after, BATCH),
    ]);
    records.push(...batch);
    if (batch.length < BATCH) return records;
    after = IDBKeyRange.lowerBound(keys.at(-1), true);
  }
}

async function readNewerDatabase(): Promise<Sections> {
  const database = await openAsFound();
  try {
    const aside: AsideRecord[] = [];
    for (const from of [...database.objectStoreNames].filter(
      (name) => !DERIVED_STORES.includes(name),
    ))
      for (const value of await readAll(database, from)) aside.push({ from, flaw: "newer", value });
    return { aside };
  } finally {
    database.close();
  }
}

/** Null if storage cannot be read. Tables come first, so a hand finished meanwhile is in both. */
async function readStored(store: Store): Promise<Sections | null> {
  try {
    const database = await store.database();
    const sections: Sections = {};
    for (const name of ["tables", "hands", "stars", "answers", "aside"])
      sections[name] = await readAll(database, name);
    return sections;
  } catch (error) {
    return isNewerDatabase(error) ? readNewerDatabase() : null;
  }
}

function withUnsaved(stored: unknown[], unsaved: Map<string, object | null>): unknown[] {
  const kept = stored.filter((record) => !unsaved.has((record as { id: string }).id));
  return kept.concat(
    [...unsaved.values()].flatMap((record) => (record ? [versioned(record)] : [])),
  );
}

export interface Backup {
  files: Blob[];
  hands: number;
  answers: number;
  aside: number;
  /** False if it holds only this visit's games, because storage could not be read. */
  isWhole: boolean;
}

export async function makeBackup(store: Store): Promise<Backup> {
  const stored = await readStored(store);
  const records = {
    hands: withUnsaved(stored?.hands ?? [], store.unsaved.hands),
    tables: withUnsaved(stored?.tables ?? [], store.unsaved.tables),
    stars: stored?.stars ?? [],
    answers: withUnsaved(stored?.answers ?? [], store.unsaved.answers),
    aside: stored?.aside ?? [],
  };
  return {
    files: writeBackup(records, MOST_BYTES),
    hands: records.hands.length,
    answers: records.answers.length,
    aside: records.aside.length,
    isWhole: stored !== null,
  };
}

export interface Restored {
  hands: number;
  tables: number;
  stars: number;
  answers: number;
  known: number;
  aside: number;
}

/** Whether the table is a copy from before a hand that has been finished here. */
async function isOutdated(transaction: Transaction, table: TableState): Promise<boolean> {
  const hands = transaction.objectStore("hands");
  const later = IDBKeyRange.bound([table.id, table.handNumber], [table.id, Infinity], true);
  if (await hands.index("table").count(later)) return true;
  const finished = table.hand && (await hands.get(table.hand.id));
  const ending = JSON.stringify(finished?.record?.actions);
  return Boolean(finished) && ending !== JSON.stringify(table.hand?.record.actions);
}

async function merge(
  transaction: Transaction,
  store: Store,
  entry: Entry,
): Promise<Kind | "known" | "aside"> {
  if ("flaw" in entry) return (await keepAside(transaction, entry)) ? "aside" : "known";
  const { kind, record, value } = entry;
  const records = transaction.objectStore(kind);
  const present = await records.get(record.id);
  if (present && (await sift(transaction, kind, present, store.report)) !== "damaged")
    return "known";
  if ("rules" in record && (await isOutdated(transaction, record))) return "known";
  await ("result" in record ? addHand(transaction, value as typeof record) : records.add(value));
  return kind;
}

/** Adds what is missing and replaces nothing, so it is safe to repeat after any failure. */
export async function restoreBackup(store: Store, file: Blob): Promise<Restored> {
  if (file.size > MOST_BYTES)
    throw new BadBackup(`The file is larger than the limit of ${MOST_BACKUP_MB} MB.`);
  const sections = parseBackup(await readText(file));
  const database = await store.database();
  const restored = { hands: 0, tables: 0, stars: 0, answers: 0, known: 0, aside: 0 };
  for (const [from, values] of Object.entries(sections)) {
    for (let start = 0; start < values.length; start += BATCH) {
      await transact(database, async (transaction) => {
        for (const value of values.slice(start, start + BATCH))
          restored[await merge(transaction, store, readEntry(from, value))] += 1;
      });
    }
  }
  store.arrivals.value += 1;
  store.answered.value += 1;
  return restored;
}
