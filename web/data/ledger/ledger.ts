/** The stores that are derived from hands. Any number of pages may work on them at once. */

import type { DecisionReview, Grade, HandSummary } from "../../../workers/protocol";
import { type FinishedHand, isTournamentHand } from "../finished-hand";
import { newId } from "../ids";
import {
  type Database,
  DERIVED_STORES,
  queueKey,
  type Transaction,
  transact,
} from "../storage/database";
import { readRecord } from "../storage/formats";
import { readHand } from "../storage/hands";
import type { Repair } from "../storage/imported-hands";
import type { Store } from "../storage/store";
import {
  appendHand,
  BLOCK_SIZE,
  type Block,
  emptyBlock,
  forgetGrades,
  gradeHand,
  writeHand,
} from "./blocks";
import type { Reviewed } from "./graded";
import type { HudStats } from "./hud-stats";
import { Pages } from "./pages";
import { countInHud, emptySeats, HANDS_IN_SEATS, writeSeats } from "./seats";
import { addPot, type PotsByStake } from "./stakes";

/** A hash of all that these stores depend on. The build defines it: see tools/build/ledger.py. */
declare const LEDGER_VERSION: string;

const LEDGER = "ledger";
const HANDS_WALKED_AT_ONCE = 200;

export interface Ledger {
  version: string;
  /** Drawn at each rebuild, which numbers the rows anew. */
  id: string;
  /** The last id that a rebuild has queued, or null once it has queued them all. */
  walked: string | null;
  rows: number;
  habits: HudStats;
  pots: PotsByStake;
}

/** By the `at` of each decision. `quickGrade` is the one that the quick solve gave. */
export type SolvedReviews = Record<number, { review: DecisionReview; quickGrade: Grade }>;

export type QueueKey = [number, string] | [number, string, Repair];
export type Summarised = {
  key: QueueKey;
  found: { hand: FinishedHand; summary: HandSummary } | null;
};
/** By number. */
export type Written = Map<number, Block>;

/** Drops whatever another version derived. */
export function openLedger(database: Database): Promise<Ledger> {
  const open = async (transaction: Transaction) => {
    const found: Ledger | undefined = await transaction.objectStore(LEDGER).get(LEDGER);
    if (found?.version === LEDGER_VERSION) return found;
    await Promise.all(DERIVED_STORES.map((name) => transaction.objectStore(name).clear()));
    const ledger = {
      version: LEDGER_VERSION,
      id: newId(),
      walked: "",
      rows: 0,
      habits: {},
      pots: {},
    };
    await transaction.objectStore(LEDGER).put(ledger, LEDGER);
    return ledger;
  };
  return transact(database, open, DERIVED_STORES);
}

export function updateLedger<T>(
  database: Database,
  work: (transaction: Transaction, ledger: Ledger) => Promise<T>,
  otherStores: string[] = [],
): Promise<T> {
  const fenced = async (transaction: Transaction) => {
    const ledger: Ledger | undefined = await transaction.objectStore(LEDGER).get(LEDGER);
    if (ledger?.version !== LEDGER_VERSION)
      throw new Error("Another version of Holdem is open. Reload this page.");
    const outcome = await work(transaction, ledger);
    await transaction.objectStore(LEDGER).put(ledger, LEDGER);
    return outcome;
  };
  return transact(database, fenced, [...DERIVED_STORES, ...otherStores]);
}

/** It is built again from the hands. */
export function dropLedger(transaction: Transaction): Promise<void> {
  return transaction.objectStore(LEDGER).delete(LEDGER);
}

export function pagesIn(transaction: Transaction) {
  return {
    blocks: new Pages(transaction, "blocks", BLOCK_SIZE, emptyBlock),
    seats: new Pages(transaction, "seats", HANDS_IN_SEATS, emptySeats),
  };
}

/** One step of a rebuild. Gives the id to go on from, or null at the end. */
export async function queueStoredHands(store: Store, after: string): Promise<string | null> {
  const [database, range] = [await store.database(), IDBKeyRange.lowerBound(after, true)];
  const stored = await database.getAll("hands", range, HANDS_WALKED_AT_ONCE);
  const hands = (await Promise.all(stored.map((each) => usable(store, each)))).filter((h) => !!h);
  return updateLedger(database, async (transaction, ledger) => {
    const queue = transaction.objectStore("unsummarised");
    await Promise.all(hands.map((hand) => queue.put(null, queueKey(hand))));
    ledger.walked = stored.at(-1)?.id ?? null;
    return ledger.walked;
  });
}

export async function newestOf(
  database: Database,
  queue: "unsummarised" | "ungraded",
  most: number,
): Promise<QueueKey[]> {
  return (await database.getAllKeys(queue, null, most)) as QueueKey[];
}

export async function isUngraded(database: Database, key: QueueKey): Promise<boolean> {
  return (await database.count("ungraded", key)) > 0;
}

/** Null if the hand is gone, damaged or too new. */
export async function queuedHand(store: Store, [, id]: QueueKey): Promise<FinishedHand | null> {
  const stored = await (await store.database()).get("hands", id);
  return (stored && (await usable(store, stored))) ?? null;
}

/** Only a flawed hand pays for the write that sets it aside. */
async function usable(store: Store, stored: { id: string }): Promise<FinishedHand | undefined> {
  const hand = readRecord("hands", stored);
  return typeof hand === "string" ? readHand(store, stored.id) : hand;
}

export function fileSummaries(database: Database, batch: Summarised[]) {
  return updateLedger(database, async (transaction, ledger) => {
    const [rows, { blocks, seats }] = [transaction.objectStore("rows"), pagesIn(transaction)];
    const ids = batch.map(({ key: [, id] }) => id);
    const known: (number | undefined)[] = await Promise.all(ids.map((id) => rows.get(id)));
    const filed = new Map(ids.map((id, place) => [id, known[place]]));
    const writes: Promise<unknown>[] = [];
    for (const { key, found } of batch) {
      const [, id, repair] = key;
      const row = filed.get(id);
      writes.push(transaction.objectStore("unsummarised").delete(key));
      if (!found || (row !== undefined && !repair)) continue;
      const { hand, summary } = found;
      if (row === undefined) {
        const sat = await seats.of(ledger.rows);
        appendHand(await blocks.of(ledger.rows), hand, summary);
        writeSeats(sat, ledger.rows, hand, summary);
        if (hand.table) countInHud(ledger.habits, sat, ledger.rows, isTournamentHand(hand), 1);
        addPot(ledger.pots, hand, summary);
        filed.set(id, ledger.rows);
        writes.push(rows.put(ledger.rows++, id));
      } else {
        const block = await blocks.of(row);
        writeSeats(await seats.of(row), row, hand, summary);
        if (repair === "play") forgetGrades(block, row % BLOCK_SIZE);
        writeHand(block, row % BLOCK_SIZE, hand, summary);
      }
      if (repair === "play") writes.push(transaction.objectStore("solved").delete(id));
      if (hand.you !== null && (row === undefined || repair === "play"))
        writes.push(transaction.objectStore("ungraded").put(null, queueKey(hand)));
    }
    await Promise.all([...writes, blocks.write(), seats.write()]);
    return { written: blocks.opened, hudStats: ledger.habits };
  });
}

/** A solved verdict counts in place of the quick one. A hand that has no row yet is left alone. */
async function writeGrades(
  transaction: Transaction,
  key: QueueKey,
  reviewed: Reviewed[] | "refused",
): Promise<Written> {
  const [row, solved]: [number | undefined, SolvedReviews | undefined] = await Promise.all([
    transaction.objectStore("rows").get(key[1]),
    transaction.objectStore("solved").get(key[1]),
  ]);
  if (row === undefined) return new Map();
  const [blocks, number] = [transaction.objectStore("blocks"), Math.floor(row / BLOCK_SIZE)];
  const block: Block = await blocks.get(number);
  const verdicts =
    reviewed === "refused"
      ? reviewed
      : reviewed.map(({ at, review }) => ({ at, review: solved?.[at]?.review ?? review }));
  gradeHand(block, row % BLOCK_SIZE, verdicts);
  await Promise.all([transaction.objectStore("ungraded").delete(key), blocks.put(block, number)]);
  return new Map([[number, block]]);
}

export function fileGrades(database: Database, key: QueueKey, reviewed: Reviewed[] | "refused") {
  return updateLedger(database, (transaction) => writeGrades(transaction, key, reviewed));
}

/** Keeps solved reviews. If they are yours, `reviewed` has all your decisions, to grade again. */
export async function fileSolved(
  database: Database,
  hand: FinishedHand,
  reviews: SolvedReviews,
  reviewed: Reviewed[] | null,
): Promise<Written> {
  await openLedger(database);
  return updateLedger<Written>(database, async (transaction) => {
    const solved = transaction.objectStore("solved");
    await solved.put({ ...(await solved.get(hand.id)), ...reviews }, hand.id);
    return reviewed ? writeGrades(transaction, queueKey(hand), reviewed) : new Map();
  });
}

export async function solvedReviewsOf(database: Database, id: string): Promise<SolvedReviews> {
  const [ledger, reviews] = await Promise.all([
    database.get(LEDGER, LEDGER),
    database.get("solved", id),
  ]);
  return (ledger?.version === LEDGER_VERSION && reviews) || {};
}

export async function potsByStake(database: Database): Promise<PotsByStake> {
  const ledger: Ledger | undefined = await database.get(LEDGER, LEDGER);
  return ledger?.version === LEDGER_VERSION ? ledger.pots : {};
}
