/** Merges a backup into storage. Loaded only when asked for. */

import { type TableState, YOUR_SEAT } from "../table";
import { AccentedHands } from "./accented-hands";
import { BadBackup, type Entry, parseBackup, readEntry } from "./backup-format";
import { keepAside, readOrSetAside, type Transaction, transact } from "./database";
import { dealtId, endingsOf, isSamePlay, keepEnding } from "./endings";
import { readText } from "./file-text";
import type { Kinds } from "./formats";
import { MOST_BACKUP_MB } from "./limits";
import type { Store } from "./store";

/** Play goes on between transactions of this many records. */
const BATCH = 500;

type Edited = "ranges" | "notes" | "players";
type RestoreEffect = keyof Kinds | "updated" | "closed" | "known" | "aside";

/** How many records of each kind were added, how many tables were `updated` or `closed`, and so on. */
export type Restored = Record<RestoreEffect, number>;

/** Puts the copies of a table in one order, which is the same on every device. */
async function progressOf(transaction: Transaction, table: TableState) {
  const { hand } = table;
  const endings = hand ? await endingsOf(transaction, hand.id) : [];
  const ending = endings.find((each) => hand && isSamePlay(each, hand));
  const later = IDBKeyRange.bound([table.id, table.handNumber], [table.id, Infinity], true);
  const laterHands = await transaction.objectStore("hands").index("table").count(later);
  return {
    ending,
    /** Whether play went on from here in another copy. */
    isOutdated: laterHands > 0 || (endings.length > 0 && !ending),
    rank: [
      table.handNumber,
      ending?.time ?? -1,
      hand?.record.actions.length ?? 0,
      Number(table.leftAt !== null),
      table.stacks[YOUR_SEAT] ?? 0,
      `${dealtId(hand?.id ?? "")} ${hand?.record.actions}`,
    ],
  };
}

function isAhead(rank: (number | string)[], other: (number | string)[]): boolean {
  const first = rank.findIndex((part, at) => part !== other[at]);
  return first >= 0 && (rank[first] ?? 0) > (other[first] ?? 0);
}

class Merger {
  /** The id that each hand of the backup has here. */
  private readonly handIds = new Map<string, string>();
  /** When each table last finished a hand, as far as the backup knows. */
  readonly lastPlayed = new Map<string, number>();
  /** The tables that were open when the backup was made. */
  readonly open = new Set<unknown>();
  /** The tables that were added, replaced or deleted, each with how lately it was played. */
  readonly changed = new Map<string, number>();
  private readonly accented = new AccentedHands();

  constructor(private readonly store: Store) {}

  async merge(transaction: Transaction, entry: Entry): Promise<RestoreEffect> {
    if ("flaw" in entry) {
      if (entry.from === "tables") this.open.add(Object(entry.value).id);
      return (await keepAside(transaction, entry)) ? "aside" : "known";
    }
    const { kind, record } = entry;
    // The value may have fields that this version does not know, and they are kept.
    const whole = { ...(entry.value as object) };
    if ("result" in record) return this.mergeHand(transaction, whole as typeof record);
    if ("rules" in record) return this.mergeTable(transaction, whole as typeof record);
    const id = kind === "stars" || kind === "notes" ? this.idHere(record.id) : record.id;
    if (kind === "ranges" || kind === "notes" || kind === "players")
      return this.keepLater(transaction, kind, { ...(whole as Kinds[Edited]), id });
    if (await this.present(transaction, kind, id)) return "known";
    const puzzle = "at" in record && { hand: this.idHere(record.hand) };
    await transaction.objectStore(kind).add({ ...whole, id, ...puzzle });
    return kind;
  }

  /** The backup has this table's hands but not the table, so it was closed after the last of them. */
  async closeIfOutdated(transaction: Transaction, id: string): Promise<RestoreEffect | null> {
    const present = await this.present(transaction, "tables", id);
    if (typeof present !== "object" || !(await progressOf(transaction, present)).isOutdated)
      return null;
    await transaction.objectStore("tables").delete(id);
    await this.disown(transaction, present);
    return "closed";
  }

  private async mergeHand(transaction: Transaction, hand: Kinds["hands"]): Promise<RestoreEffect> {
    const here = { ...hand, id: await this.accented.idOf(transaction, hand) };
    const { id, isNew } = await keepEnding(transaction, here, this.store.report);
    if (id !== hand.id) this.handIds.set(hand.id, id);
    if (hand.table) {
      const last = this.lastPlayed.get(hand.table.id) ?? 0;
      this.lastPlayed.set(hand.table.id, Math.max(last, hand.time));
    }
    return isNew ? "hands" : "known";
  }

  /** Of two copies, the one that was changed last stays. */
  private async keepLater(
    transaction: Transaction,
    kind: Edited,
    record: Kinds[Edited],
  ): Promise<RestoreEffect> {
    const present = await this.present(transaction, kind, record.id);
    if (present === "newer" || (present && present.time >= record.time)) return "known";
    await transaction.objectStore(kind).put(record);
    return kind;
  }

  private async mergeTable(transaction: Transaction, table: TableState): Promise<RestoreEffect> {
    this.open.add(table.id);
    const present = await this.present(transaction, "tables", table.id);
    if (present === "newer") return "known";
    const { ending, isOutdated, rank } = await progressOf(transaction, table);
    if (present ? !isAhead(rank, (await progressOf(transaction, present)).rank) : isOutdated)
      return "known";
    const hand = table.hand && { ...table.hand, id: ending?.id ?? table.hand.id };
    await transaction.objectStore("tables").put({ ...table, hand });
    await this.disown(transaction, table);
    return present ? "updated" : "tables";
  }

  /** A page that runs the table can no longer write its own copy over what the backup brought. */
  private async disown(transaction: Transaction, { id, hand }: TableState): Promise<void> {
    await transaction.objectStore("owners").delete(id);
    // Among tables without a finished hand, the longer hand is the likelier to have been played.
    this.changed.set(id, this.lastPlayed.get(id) ?? hand?.record.actions.length ?? 0);
  }

  private idHere(hand: string): string {
    return this.handIds.get(hand) ?? hand;
  }

  private async present<K extends keyof Kinds>(transaction: Transaction, kind: K, id: string) {
    const stored = await transaction.objectStore(kind).get(id);
    const read = stored && (await readOrSetAside(transaction, kind, stored, this.store.report));
    return (read === "damaged" ? undefined : read) as Kinds[K] | "newer" | undefined;
  }
}

/**
 * Adds what is missing and moves tables only forwards, so it is safe to repeat after any failure.
 * `onTables` hears which tables were added, replaced or deleted, the one played last first.
 */
export async function restoreBackup(
  store: Store,
  file: Blob,
  onTables: (ids: string[]) => void,
): Promise<Restored> {
  if (file.size > MOST_BACKUP_MB * 1e6)
    throw new BadBackup(`The file is larger than the limit of ${MOST_BACKUP_MB} MB.`);
  const sections = parseBackup(await readText(file));
  await store.flush();
  const [database, merger] = [await store.database(), new Merger(store)];
  const added = { hands: 0, tables: 0, stars: 0, answers: 0, ranges: 0, notes: 0, players: 0 };
  const restored = { ...added, updated: 0, closed: 0, known: 0, aside: 0 };

  async function inBatches<T>(
    items: T[],
    step: (transaction: Transaction, item: T) => Promise<RestoreEffect | null>,
  ): Promise<void> {
    for (let start = 0; start < items.length; start += BATCH) {
      const committed = await transact(database, async (transaction) => {
        const outcomes: (RestoreEffect | null)[] = [];
        for (const item of items.slice(start, start + BATCH))
          outcomes.push(await step(transaction, item));
        return outcomes;
      });
      for (const outcome of committed) if (outcome) restored[outcome] += 1;
    }
  }

  try {
    for (const [from, values] of Object.entries(sections))
      await inBatches(values, (each, value) => merger.merge(each, readEntry(from, value)));
    const closed = [...merger.lastPlayed.keys()].filter((id) => !merger.open.has(id));
    await inBatches(closed, (each, id) => merger.closeIfOutdated(each, id));
    return restored;
  } finally {
    onTables([...merger.changed].sort(([, a], [, b]) => b - a).map(([id]) => id));
    store.arrivals.value += 1;
    store.answered.value += 1;
  }
}
