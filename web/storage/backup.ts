/** Backup to a file, and restore. Loaded only when asked for. */

import * as v from "valibot";
import type { TableState } from "../table/state";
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
import { isKind, type Kind, readRecord, versioned } from "./formats";
import { MOST_BACKUP_MB } from "./limits";
import type { Store } from "./store";

const FORMAT = "holdem-backup";
const BACKUP_VERSION = 1;
/** Play goes on between transactions of this many records. */
const BATCH = 500;

type Sections = Record<string, unknown[]>;

const heading = v.object({ format: v.literal(FORMAT), version: v.pipe(v.number(), v.minValue(1)) });
const body = v.object({ records: v.record(v.string(), v.array(v.unknown())) });
const asideRecord = v.object({
  from: v.string(),
  flaw: v.picklist(["damaged", "newer"]),
  value: v.unknown(),
});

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
  file: Blob;
  hands: number;
  answers: number;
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
  const text = JSON.stringify({ format: FORMAT, version: BACKUP_VERSION, records });
  const file = new Blob([text], { type: "application/json" });
  return {
    file,
    hands: records.hands.length,
    answers: records.answers.length,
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
  isNewer: boolean;
}

async function parse(file: Blob): Promise<{ sections: Sections; isNewer: boolean }> {
  if (file.size > MOST_BACKUP_MB * 1e6)
    throw new Error(`The file is larger than the limit of ${MOST_BACKUP_MB} MB.`);
  if (file.size === 0) throw new Error("The file is empty.");
  const backup: unknown = await new Response(file).json().catch(() => {
    throw new Error("The file is not a Holdem backup, or it was cut short.");
  });
  if (!v.is(heading, backup)) throw new Error("The file is not a Holdem backup.");
  if (backup.version > BACKUP_VERSION) return { sections: { backup: [backup] }, isNewer: true };
  if (!v.is(body, backup)) throw new Error("The backup's list of records is damaged.");
  return { sections: backup.records, isNewer: false };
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
  from: string,
  value: unknown,
): Promise<Kind | "known" | "aside"> {
  const putAside = async (record: AsideRecord) =>
    (await keepAside(transaction, record)) ? "aside" : "known";
  if (from === "aside") {
    if (!v.is(asideRecord, value)) return putAside({ from, flaw: "damaged", value });
    const isUnderstood = value.flaw === "newer" && isKind(value.from);
    return isUnderstood ? merge(transaction, store, value.from, value.value) : putAside(value);
  }
  if (!isKind(from)) return putAside({ from, flaw: "newer", value });
  const record = readRecord(from, value);
  if (typeof record === "string") return putAside({ from, flaw: record, value });

  const records = transaction.objectStore(from);
  const present = await records.get(record.id);
  if (present && (await sift(transaction, from, present, store.report)) !== "damaged")
    return "known";
  if ("rules" in record && (await isOutdated(transaction, record))) return "known";
  await ("result" in record ? addHand(transaction, value as typeof record) : records.add(value));
  return from;
}

/** Adds what is missing and replaces nothing, so it is safe to repeat after any failure. */
export async function restoreBackup(store: Store, file: Blob): Promise<Restored> {
  const { sections, isNewer } = await parse(file);
  const database = await store.database();
  const restored = { hands: 0, tables: 0, stars: 0, answers: 0, known: 0, aside: 0, isNewer };
  // Hands go first, since they tell which tables are out of date.
  for (const [from, values] of Object.entries({ hands: [], ...sections })) {
    for (let start = 0; start < values.length; start += BATCH) {
      await transact(database, async (transaction) => {
        for (const value of values.slice(start, start + BATCH))
          restored[await merge(transaction, store, from, value)] += 1;
      });
    }
  }
  store.arrivals.value += 1;
  store.answered.value += 1;
  return restored;
}
