import { effect, signal } from "@preact/signals";
import type { FinishedHand } from "../finished-hand";
import type { TableState } from "../table";
import type { Answer } from "./answer-format";
import { Connection } from "./connection";
import {
  type Database,
  isNewerDatabase,
  moveAside,
  readOrSetAside,
  type Transaction,
  transact,
} from "./database";
import { freeId, isSamePlay, keepEnding, leadingUpTo } from "./endings";
import { type Flaw, type Kind, type Kinds, versioned } from "./formats";
import type { OwnRange } from "./range-format";

/** How long play waits for storage before it goes on without. */
const PATIENCE_MS = 4000;

export type Trouble = "full" | "denied" | "silent" | "newer" | "faulty";

const TROUBLE_BY_NAME: Record<string, Trouble> = {
  QuotaExceededError: "full",
  SecurityError: "denied",
  InvalidStateError: "denied",
  TimeoutError: "silent",
};

export interface OwnedTable {
  table: TableState;
  /** The page that may write it. */
  owner: string | undefined;
}

export function troubleOf(error: unknown): Trouble {
  if (isNewerDatabase(error)) return "newer";
  // A browser with storage turned off may have no `indexedDB` at all.
  if (!(error instanceof DOMException)) return "denied";
  return TROUBLE_BY_NAME[error.name] ?? "faulty";
}

/** Keeps tables, hands, answers and ranges. What cannot be written waits, and goes with the next write. */
export class Store {
  readonly trouble = signal<Trouble | null>(null);
  /** What was wrong with the records met in this visit. */
  readonly flaws = signal<Flaw[]>([]);
  /** Whether this visit found no database. */
  readonly isFirstVisit = signal(false);
  /** How often storage has been erased while this page was open. */
  readonly erasures = signal(0);
  /** Rises whenever this page has stored hands, however they came. */
  readonly arrivals = signal(0);
  /** Rises whenever this page has stored answers, or failed to. */
  readonly answered = signal(0);
  /** A null table or range is one to delete. */
  readonly unsaved = {
    tables: new Map<string, TableState | null>(),
    hands: new Map<string, FinishedHand>(),
    answers: new Map<string, Answer>(),
    ranges: new Map<string, OwnRange | null>(),
  };
  /** Called when storage answers after play went on without it, or has closed the connection. */
  onRecovery = () => {};
  /** Called when a table's finished hand was stored under another id than the table had for it. */
  onRefiled = (_table: string) => {};
  private readonly shownUnsaved = new WeakSet<FinishedHand>();
  private readonly claimed = new Set<string>();
  /** The former owners of tables that were taken while storage was too full to note it. */
  private readonly displaced = new Map<string, string | undefined>();
  private hasAskedToPersist = false;
  private readonly refused = new Set<string>();
  private readonly lost = new Set<string>();
  private readonly connection = new Connection({
    onCreated: () => {
      this.isFirstVisit.value = true;
    },
    onErased: () => {
      // The tables in play have no owner now, and are saved as new ones.
      this.claimed.clear();
      this.displaced.clear();
      this.erasures.value += 1;
    },
    onClosed: () => this.onRecovery(),
  });
  private writing: Promise<unknown> = Promise.resolve();
  private overdue = 0;

  /** `onTablesChanged` is called when this page adds, takes, leaves or removes a table. */
  constructor(
    private readonly page: string,
    private readonly onTablesChanged: () => void,
  ) {
    effect(() => void (this.arrivals.value > 0 && this.askToPersist()));
  }

  /** Rejects if storage fails or keeps silent. */
  database(): Promise<Database> {
    return this.inTime(this.connection.use(async () => this.connection));
  }

  async tables(): Promise<OwnedTable[]> {
    const found = await this.attempt(async (transaction) => {
      const tables = await this.usable(
        transaction,
        "tables",
        await transaction.objectStore("tables").getAll(),
      );
      return Promise.all(
        tables.map(async (table) => ({ table, owner: await this.ownerOf(transaction, table.id) })),
      );
    });
    // Storage that is full may still hold tables that this page has finished with.
    const isGone = (id: string) => this.refused.has(id) || this.unsaved.tables.get(id) === null;
    return (found ?? []).filter(({ table }) => !isGone(table.id));
  }

  /** Makes this page the owner and returns the table as last saved, unless its owner has changed. */
  async claim({ table: seen, owner }: OwnedTable): Promise<TableState | undefined> {
    const { id } = seen;
    // A write from before the claim would otherwise pass the fence after it.
    await this.inTime(this.writing).catch(() => {});
    const latest = await this.attempt(async (transaction) => {
      if (![owner, this.page].includes(await this.ownerOf(transaction, id))) return [];
      const stored = await transaction.objectStore("tables").getAll(id);
      const tables = await this.usable(transaction, "tables", stored);
      if (tables.length > 0) await transaction.objectStore("owners").put(this.page, id);
      return tables;
    });
    if (latest?.length === 0) return undefined;
    if (!latest && owner !== this.page) this.displaced.set(id, owner);
    this.claimed.add(id);
    this.lost.delete(id);
    this.unsaved.tables.delete(id);
    this.onTablesChanged();
    return latest?.[0] ?? seen;
  }

  /** False if another page owns the table now: then neither it nor the hand was written. */
  async save(id: string, table: TableState | null, finished?: FinishedHand): Promise<boolean> {
    this.unsaved.tables.set(id, table);
    if (finished) this.holdHand(finished);
    if (!(await this.write()) && finished) this.shownUnsaved.add(finished);
    return !this.lost.has(id);
  }

  /** Tries again to write what could not be written. */
  async flush(): Promise<void> {
    if (this.trouble.peek()) await this.write();
  }

  async saveAnswer(answer: Answer): Promise<void> {
    this.unsaved.answers.set(answer.id, answer);
    if (!(await this.write())) this.answered.value += 1;
  }

  /** False if it waits to be written. */
  saveRange(id: string, range: OwnRange | null): Promise<boolean> {
    this.unsaved.ranges.set(id, range);
    this.askToPersist();
    return this.write();
  }

  /** For a record that reads well but breaks the rules of poker. */
  async setAside(kind: "tables" | "hands", id: string): Promise<void> {
    const isMoved = await this.attempt(async (transaction) => {
      const stored = await transaction.objectStore(kind).get(id);
      if (stored) await moveAside(transaction, kind, stored);
      return true;
    });
    if (!isMoved) this.refused.add(id);
    this.report("damaged");
  }

  /** The hands that led a table to where it is, from one number to another, both included. */
  async handsOf(id: string, first: number, last: number): Promise<FinishedHand[]> {
    const hands = await this.attempt(async (transaction) => {
      const index = transaction.objectStore("hands").index("table");
      const stored = await index.getAll(IDBKeyRange.bound([id, first], [id, last]));
      const table: TableState | undefined = await transaction.objectStore("tables").get(id);
      const stacks = table?.hand?.record.setup.stacks ?? [];
      return leadingUpTo(stacks, await this.usable(transaction, "hands", stored));
    });
    return hands ?? [];
  }

  readonly report = (flaw: Flaw): void => {
    if (!this.flaws.value.includes(flaw)) this.flaws.value = [...this.flaws.value, flaw];
  };

  private async usable<K extends Kind>(transaction: Transaction, kind: K, stored: unknown[]) {
    const records: Kinds[K][] = [];
    for (const each of stored) {
      const read = await readOrSetAside(transaction, kind, each, this.report);
      if (typeof read !== "string") records.push(read);
    }
    return records;
  }

  /** The ending just played keeps its id until it is written, so that its review finds it. */
  private holdHand(finished: FinishedHand): void {
    const { hands } = this.unsaved;
    const earlier = hands.get(finished.id);
    if (earlier && !isSamePlay(earlier, finished)) {
      const moved = { ...earlier, id: freeId(earlier.id, (id) => hands.has(id)) };
      hands.set(moved.id, moved);
      this.shownUnsaved.add(moved);
    }
    hands.set(finished.id, finished);
  }

  /** False if it failed, or is overdue. */
  private async write(): Promise<boolean> {
    const written = this.writing.then(() => this.writeUnsaved());
    this.writing = written.catch(() => {});
    try {
      await this.inTime(written);
      return true;
    } catch (error) {
      this.trouble.value = troubleOf(error);
      return false;
    }
  }

  private async writeUnsaved(): Promise<void> {
    await this.connection.use(async () => {});
    const [tables, hands] = [[...this.unsaved.tables], [...this.unsaved.hands.values()]];
    const [answers, ranges] = [[...this.unsaved.answers.values()], [...this.unsaved.ranges]];
    const refiled = await transact(this.connection, async (transaction) => {
      for (const answer of answers) await transaction.objectStore("answers").put(versioned(answer));
      const kept = transaction.objectStore("ranges");
      for (const [id, range] of ranges)
        await (range ? kept.put(versioned(range)) : kept.delete(id));
      for (const [id] of tables) if (!(await this.mayWrite(transaction, id))) this.lost.add(id);
      const refiled = await this.writeHands(transaction, hands);
      for (const [id, table] of tables) {
        if (this.lost.has(id)) continue;
        const hand = table?.hand ?? null;
        const filed = hand && { ...hand, id: refiled.get(hand.id)?.id ?? hand.id };
        await this.writeTable(transaction, id, table && { ...table, hand: filed });
      }
      return refiled;
    });
    for (const hand of hands)
      if (this.unsaved.hands.get(hand.id) === hand) this.unsaved.hands.delete(hand.id);
    for (const { id } of answers) this.unsaved.answers.delete(id);
    for (const [id, range] of ranges)
      if (this.unsaved.ranges.get(id) === range) this.unsaved.ranges.delete(id);
    for (const [id, table] of tables) {
      if (this.unsaved.tables.get(id) === table) this.unsaved.tables.delete(id);
      if (!this.claimed.has(id) || table?.leftAt !== null) this.onTablesChanged();
      this.claimed.add(id);
      this.displaced.delete(id);
    }
    if (hands.length > 0) this.arrivals.value += 1;
    if (answers.length > 0) this.answered.value += 1;
    if (answers.length > 0) this.askToPersist();
    this.trouble.value = null;
    for (const { table } of refiled.values()) if (table) this.onRefiled(table.id);
  }

  /** Gives those that got another id, by the id that they had. */
  private async writeHands(transaction: Transaction, hands: FinishedHand[]) {
    const refiled = new Map<string, FinishedHand>();
    for (const hand of hands) {
      // A lost table's new owner finishes that hand, unless the player has already seen it end.
      if (this.lost.has(hand.table?.id ?? "") && !this.shownUnsaved.has(hand)) continue;
      const { id } = await keepEnding(transaction, hand, this.report);
      if (id !== hand.id) refiled.set(hand.id, { ...hand, id });
    }
    return refiled;
  }

  private async ownerOf(transaction: Transaction, id: string): Promise<string | undefined> {
    const owner = await transaction.objectStore("owners").get(id);
    return this.displaced.has(id) && this.displaced.get(id) === owner ? this.page : owner;
  }

  /** Some browsers put this to the player, so it waits until there is something to keep. */
  private askToPersist(): void {
    if (!this.hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
    this.hasAskedToPersist = true;
  }

  /** The fence. It is checked inside the transaction that writes, so it needs no lock. */
  private async mayWrite(transaction: Transaction, id: string): Promise<boolean> {
    const [owner, stored] = await Promise.all([
      this.ownerOf(transaction, id),
      transaction.objectStore("tables").get(id),
    ]);
    if (owner === undefined ? this.claimed.has(id) : owner !== this.page) return false;
    return (
      !stored || (await readOrSetAside(transaction, "tables", stored, this.report)) !== "newer"
    );
  }

  private writeTable(transaction: Transaction, id: string, table: TableState | null) {
    const [tables, owners] = [transaction.objectStore("tables"), transaction.objectStore("owners")];
    return table
      ? Promise.all([tables.put(versioned(table)), owners.put(this.page, id)])
      : Promise.all([tables.delete(id), owners.delete(id)]);
  }

  private async attempt<T>(work: (transaction: Transaction) => Promise<T>): Promise<T | undefined> {
    try {
      return await this.inTime(transact(this.connection, work));
    } catch (error) {
      this.trouble.value = troubleOf(error);
      return undefined;
    }
  }

  /** Once something is overdue nothing else is waited for, so silence costs one wait in all. */
  private inTime<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const giveUp = () => {
        this.overdue += 1;
        reject(new DOMException("Storage did not answer", "TimeoutError"));
        void Promise.allSettled([work]).then(() => {
          this.overdue -= 1;
          if (this.overdue === 0) this.onRecovery();
        });
      };
      const timer = setTimeout(giveUp, this.overdue > 0 ? 0 : PATIENCE_MS);
      work.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }
}
