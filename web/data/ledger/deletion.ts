/** Deletes hands with all that belongs to them. What an undo needs is kept only in memory. */

import { signal } from "@preact/signals";
import {
  type Database,
  DERIVED_STORES,
  queueKey,
  type Transaction,
  transact,
} from "../storage/database";
import { type Store, troubleOf } from "../storage/store";
import { loadArchive, reportProblem } from "./archive";
import { BLOCK_SIZE, type Block, copyRow, emptyBlock, MARKS } from "./blocks";
import { hudStats } from "./hud-stats";
import { dropLedger, type Ledger, openLedger, pagesIn, updateLedger } from "./ledger";
import {
  copySeats,
  countInHud,
  emptySeats,
  forgetAbsentNames,
  HANDS_IN_SEATS,
  type Seats,
} from "./seats";

/** Play goes on between transactions of this many hands. */
const BATCH = 500;
const OWN_STORES = ["hands", "stars", "notes"];

type StoredHand = { id: string; time: number };

/** What one transaction removed. */
interface Removed {
  /** JSON with a list for each of `OWN_STORES`. A blob can stay off the heap. */
  records: Blob;
  /** Missing where storage was too full to write the ledger. */
  ledger?: {
    id: string;
    rows: Map<string, number>;
    blocks: Map<number, Block>;
    seats: Map<number, Seats>;
  };
}

/** The last deletion of this visit. */
export const undoable = signal<{ hands: number; parts: Removed[] } | null>(null);

async function removeRecords(transaction: Transaction, ids: string[]): Promise<Blob> {
  const take = (name: string) =>
    Promise.all(
      ids.map(async (id) => {
        const store = transaction.objectStore(name);
        return (await Promise.all([store.get(id), store.delete(id)]))[0];
      }),
    );
  const lists = (await Promise.all(OWN_STORES.map(take))).map((list) => list.filter(Boolean));
  const queued = (hand: StoredHand) => IDBKeyRange.bound(queueKey(hand), [...queueKey(hand), []]);
  await Promise.all(
    (lists[0] as StoredHand[]).flatMap((hand) => [
      ...["solved", "rows"].map((name) => transaction.objectStore(name).delete(hand.id)),
      ...["unsummarised", "ungraded"].map((name) =>
        transaction.objectStore(name).delete(queued(hand)),
      ),
    ]),
  );
  return new Blob([JSON.stringify(lists)]);
}

async function remove(transaction: Transaction, ledger: Ledger, ids: string[]): Promise<Removed> {
  const { blocks, seats } = pagesIn(transaction);
  const numbers = await Promise.all(ids.map((id) => transaction.objectStore("rows").get(id)));
  const rows = new Map<string, number>(
    ids.flatMap((id, n) => (numbers[n] === undefined ? [] : [[id, numbers[n]] as const])),
  );
  for (const row of rows.values()) await Promise.all([blocks.of(row), seats.of(row)]);
  const before = structuredClone({ blocks: blocks.opened, seats: seats.opened });
  const [noBlock, noSeats] = [emptyBlock(), emptySeats()];
  for (const row of rows.values()) {
    const [block, sat, at] = [await blocks.of(row), await seats.of(row), row % BLOCK_SIZE];
    if (!block.imported[at]) countInHud(ledger.habits, sat, row, block.tournament[at] === 1, -1);
    copyRow(noBlock, block, at);
    copySeats(noSeats, sat, row);
  }
  for (const sat of seats.opened.values()) forgetAbsentNames(sat);
  const records = await removeRecords(transaction, ids);
  await Promise.all([blocks.write(), seats.write()]);
  return { records, ledger: { id: ledger.id, rows, ...before } };
}

/** Storage that is full still takes a transaction which writes nothing. */
async function removeSome(database: Database, ids: string[]): Promise<Removed> {
  try {
    await openLedger(database);
    return await updateLedger(database, (each, ledger) => remove(each, ledger, ids), OWN_STORES);
  } catch (error) {
    if (troubleOf(error) !== "full") throw error;
    const bare = async (each: Transaction) =>
      (await Promise.all([removeRecords(each, ids), dropLedger(each)]))[0];
    return { records: await transact(database, bare, [...OWN_STORES, ...DERIVED_STORES]) };
  }
}

/** A hand that has been imported again meanwhile stays as it is. The others keep their grades. */
async function putBack(
  transaction: Transaction,
  ledger: Ledger,
  lists: StoredHand[][],
  { ledger: was }: Removed,
) {
  const { blocks, seats } = pagesIn(transaction);
  const [hands = [], ...others] = lists;
  const present = await Promise.all(
    hands.map(({ id }) => transaction.objectStore("hands").count(id)),
  );
  const writes = others.flatMap((list, n) =>
    list.map((one) => transaction.objectStore(OWN_STORES[n + 1] as string).put(one)),
  );
  for (const hand of hands.filter((_, n) => !present[n])) {
    const row = was?.id === ledger.id ? was.rows.get(hand.id) : undefined;
    writes.push(transaction.objectStore("hands").add(hand));
    if (!was || row === undefined) {
      writes.push(transaction.objectStore("unsummarised").put(null, queueKey(hand)));
      continue;
    }
    const [block, sat, at] = [await blocks.of(row), await seats.of(row), row % BLOCK_SIZE];
    copyRow(was.blocks.get(Math.floor(row / BLOCK_SIZE)) as Block, block, at);
    copySeats(was.seats.get(Math.floor(row / HANDS_IN_SEATS)) as Seats, sat, row);
    if (!block.imported[at]) countInHud(ledger.habits, sat, row, block.tournament[at] === 1, 1);
    writes.push(transaction.objectStore("rows").put(row, hand.id));
    if (MARKS[block.mark[at] as number] === "ungraded")
      writes.push(transaction.objectStore("ungraded").put(null, queueKey(hand)));
  }
  await Promise.all([...writes, blocks.write(), seats.write()]);
}

async function show(store: Store): Promise<void> {
  store.arrivals.value += 1;
  await loadArchive(store);
  hudStats.value = (await openLedger(await store.database())).habits;
}

/** If it fails part of the way, what it has deleted can still be brought back. */
export async function deleteHands(store: Store, ids: string[]): Promise<void> {
  const [database, parts] = [await store.database(), [] as Removed[]];
  try {
    for (let start = 0; start < ids.length; start += BATCH)
      parts.push(await removeSome(database, ids.slice(start, start + BATCH)));
  } finally {
    const gone = ids.slice(0, parts.length * BATCH);
    for (const id of gone) store.unsaved.hands.delete(id);
    if (gone.length > 0) undoable.value = { hands: gone.length, parts };
    await store.flush();
    await show(store).catch(reportProblem);
  }
}

export async function undoDeletion(store: Store): Promise<void> {
  const database = await store.database();
  await openLedger(database);
  for (const part of undoable.peek()?.parts ?? []) {
    const lists = JSON.parse(await part.records.text());
    await updateLedger(database, (each, ledger) => putBack(each, ledger, lists, part), OWN_STORES);
  }
  undoable.value = null;
  await show(store);
}
