import type { IDBPTransaction } from "idb";
import type { Connection } from "./connection";
import { type Flaw, type Kind, type Kinds, readRecord } from "./formats";

export { DERIVED_STORES } from "./connection";

/** What a backup holds. Tables come first, so a hand finished while it is read is in both. */
export const BACKED_UP_STORES = [
  "tables",
  "hands",
  "stars",
  "answers",
  "ranges",
  "notes",
  "players",
  "aside",
];
const STORES = [...BACKED_UP_STORES, "owners", "unsummarised"];

export type Database = Connection;
export type Transaction = IDBPTransaction<unknown, string[], "readwrite">;

/** Something that this version cannot use, kept as it was found. */
export interface AsideRecord {
  from: string;
  flaw: Flaw;
  value: unknown;
}

export function isNewerDatabase(error: unknown): boolean {
  return error instanceof DOMException && error.name === "VersionError";
}

/** Commits all that `work` does, or none of it. It runs again if the connection dies under it. */
export function transact<T>(
  database: Database,
  work: (transaction: Transaction) => Promise<T>,
  stores = STORES,
): Promise<T> {
  return database.use(async (connection) => {
    const transaction = connection.transaction(stores, "readwrite");
    const working = work(transaction).catch((error) => {
      // The transaction's own error names the cause; its requests only say that they were aborted.
      if (transaction.error) throw transaction.error;
      transaction.abort();
      throw error;
    });
    const [outcome] = await Promise.all([working, transaction.done]);
    return outcome;
  });
}

type Dated = { id: string; time: number };

/** Queues are read from the lowest key, and the newest hand goes first. */
export function queueKey({ id, time }: Dated): [number, string] {
  return [-time, id];
}

/** The only way to add a hand: history and statistics learn of it from the queue. */
export async function addHand(transaction: Transaction, stored: Dated): Promise<void> {
  await Promise.all([
    transaction.objectStore("hands").add(stored),
    transaction.objectStore("unsummarised").put(null, queueKey(stored)),
  ]);
}

/** The key is the content, so nothing set aside is replaced or kept twice. False if known. */
export async function keepAside(transaction: Transaction, record: AsideRecord): Promise<boolean> {
  const aside = transaction.objectStore("aside");
  const key = JSON.stringify([record.from, record.value]);
  if (await aside.count(key)) return false;
  await aside.add(record, key);
  return true;
}

export async function moveAside(transaction: Transaction, kind: Kind, value: unknown) {
  await keepAside(transaction, { from: kind, flaw: "damaged", value });
  await transaction.objectStore(kind).delete((value as { id: IDBValidKey }).id);
}

/** Reads a stored record. A damaged one is moved aside; a newer one stays for its own version. */
export async function readOrSetAside<K extends Kind>(
  transaction: Transaction,
  kind: K,
  stored: unknown,
  report: (flaw: Flaw) => void,
): Promise<Kinds[K] | Flaw> {
  const read = readRecord(kind, stored);
  if (read === "damaged") await moveAside(transaction, kind, stored);
  if (typeof read === "string") report(read);
  return read;
}
