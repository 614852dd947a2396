/** Holds every save, and the screen, to the referee. A fault is an uncaught error. */

import { type IDBPDatabase, openDB } from "idb";
import { scoped } from "../../../web/data/storage/names";
import type { TableState } from "../../../web/data/table";
import { type Ruling, ruleOn, ruleOnStep } from "./referee";
import { screenFault, whatShows } from "./screen";
import { until } from "./waiting";

/** By table. */
const lastSaves = new Map<string, Ruling>();
export const played = { hands: 0 };
let connection: Promise<IDBPDatabase> | undefined;

function noteSave(table: TableState): void {
  const [before, after] = [lastSaves.get(table.id), ruleOn(table)];
  lastSaves.set(table.id, after);
  const wasOver = before?.view?.result && before.table.handNumber === table.handNumber;
  if (after.view?.result && before && !wasOver) played.hands += 1;
  if (before) ruleOnStep(before, after);
}

/** Returns a way to stop. */
export function watchSaves(): () => void {
  const { put, delete: remove } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    if (this.name === "tables") queueMicrotask(() => noteSave(value));
    return put.call(this, value, key);
  };
  IDBObjectStore.prototype.delete = function (key) {
    if (this.name === "tables") lastSaves.delete(String(key));
    return remove.call(this, key);
  };
  return () => void Object.assign(IDBObjectStore.prototype, { put, delete: remove });
}

/** Only once the page has made the database. */
function database(): Promise<IDBPDatabase> {
  connection ??= openDB(scoped("games"));
  return connection;
}

export async function savedTables(): Promise<Ruling[]> {
  return (await (await database()).getAll("tables")).map(ruleOn);
}

export async function countHands() {
  const games = await database();
  const [stored = 0, unsummarised = 0, ungraded = 0] = await Promise.all(
    ["hands", "unsummarised", "ungraded"].map((name) => games.count(name)),
  );
  return { stored, unreviewed: unsummarised + ungraded };
}

/** Waits for as long as the coach makes headway, and gives the number of stored hands. */
export async function awaitReviews(patienceMs: number): Promise<number> {
  for (;;) {
    const { stored, unreviewed } = await countHands();
    if (unreviewed === 0) return stored;
    const idle = async () =>
      (await countHands()).unreviewed === unreviewed ? "grading is stuck" : null;
    await until(idle, patienceMs);
  }
}

/** Names what is showing. The screen may trail a save, so a fault counts only if it lasts. */
export async function inspect(patienceMs: number): Promise<string> {
  await until(async () => screenFault(await savedTables()), patienceMs);
  return whatShows();
}
