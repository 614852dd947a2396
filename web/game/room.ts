import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { recall, remember } from "../data/storage/names";
import { Presence } from "../data/storage/presence";
import { type OwnedTable, Store } from "../data/storage/store";
import type { TableRules, TableState } from "../data/table";
import { Dealer, type DealerContext } from "./dealer";
import { DEFAULT_RULES, openTable, yourPlayer } from "./state";

export const MOST_TABLES = 4;
/** A page that reloads has this long to take its tables back before another page does. */
const RELOAD_GRACE_MS = 3000;
const MOVES = ["fold", "check", "call", "bet", "raise"];

export interface Tab {
  /** As it was when the tab appeared. Its id, rules and cast never change. */
  table: TableState;
  /** Null while another page owns the table. */
  dealer: Dealer | null;
}

/** The practice table that the page's address asks for. */
export interface Practice {
  address: string;
  rules: TableRules;
  seed: number | null;
}

/** Whether it is in its first hand, and you have yet to act. */
function isUnplayed({ table, scene }: Dealer): boolean {
  const hand = scene.value?.hand;
  const hasActed = hand?.log.some(
    (entry) => MOVES.includes(entry.kind) && "player" in entry && entry.player === yourPlayer(hand),
  );
  return table.value.handNumber <= 1 && !hasActed;
}

/** Holds your tables, which play on whichever screen is showing. */
export class Room {
  readonly store: Store;
  readonly pool: DealerContext["pool"];
  readonly tabs = signal<Tab[]>([]);
  /** Saved tables that wait for a free tab. */
  readonly spare = signal(0);
  private readonly frontId = signal(recall("front-table"));
  /** Tables are claimed one by one, and none may show in place of the one that was in front. */
  private readonly hasEntered = signal(false);
  readonly front = computed(
    (): Tab | undefined =>
      this.tabs.value.find(({ table }) => table.id === this.frontId.value) ??
      (this.hasEntered.value ? this.tabs.value[0] : undefined),
  );
  /** Whether a reload would go unnoticed: no hand is under way here, and nothing is unsaved. */
  readonly isAtRest = computed(
    (): boolean =>
      !this.store.trouble.value &&
      this.tabs.value.length > 0 &&
      this.tabs.value.every(({ dealer }) => dealer?.isOver.value ?? true),
  );
  private readonly presence = new Presence();
  private readonly context: DealerContext;
  /** Every table that this page runs, including those that it plays out after you left. */
  private readonly dealers = new Map<string, Dealer>();
  private readonly watched = new Set<string>();
  private errands = Promise.resolve();

  /** `onPracticeLeft` is called when the address no longer describes a table. */
  constructor(
    context: Omit<DealerContext, "store">,
    private readonly practice: Practice | null,
    private readonly onPracticeLeft: () => void,
  ) {
    this.store = new Store(this.presence.id, () => this.presence.say("changed"));
    this.pool = context.pool;
    this.context = { ...context, store: this.store };
    this.store.onRecovery = () => this.refresh();
    this.store.onRefiled = (id) => {
      if (this.tabs.value.some(({ table, dealer }) => dealer && table.id === id)) this.reread([id]);
    };
    effect(() => void (this.store.erasures.value > 0 && untracked(() => this.saveAgain())));
    this.presence.on("changed", () =>
      this.queue(async () => this.follow(await this.store.tables())),
    );
    document.addEventListener("visibilitychange", () => this.refreshIfSeen());
    this.queue(() => this.enter());
  }

  show(id: string): void {
    this.frontId.value = id;
    remember("front-table", id);
  }

  add(rules: TableRules): void {
    if (this.tabs.value.length < MOST_TABLES) this.sit(openTable(rules, null));
  }

  /** Leaves a table for a new one in the same tab. */
  replace(tab: Tab, rules: TableRules): void {
    const next = { ...openTable(rules, this.practice?.seed ?? null), place: tab.table.place };
    if (tab.dealer) this.leave(tab, next);
    else this.sit(next);
  }

  /** The tab stays until the leaving is saved, or a reload would bring back a closed table. */
  leave({ table, dealer }: Tab, next?: TableState): void {
    dealer?.leave(() =>
      batch(() => {
        this.drop(table.id);
        if (table.address && table.address === this.practice?.address) this.onPracticeLeft();
        if (next) this.sit(next);
      }),
    );
  }

  takeOver(id: string): void {
    this.queue(async () => {
      const owned = (await this.store.tables()).find(({ table }) => table.id === id);
      if (owned) await this.claim(owned);
    });
  }

  /** Catches up with storage, and takes the tables whose owner is gone. */
  refresh(): void {
    this.queue(async () => {
      await this.store.flush();
      await this.settle(await this.store.tables());
    });
  }

  /** Takes up the tables that a restore changed. The first comes in front of an unplayed table. */
  takeRestored(ids: string[]): void {
    this.presence.say("changed");
    this.reread(ids);
    this.queue(async () => {
      const starter = this.front.value;
      const stored = await this.store.tables();
      const isOpen = (id: string) =>
        stored.some(({ table }) => table.id === id && table.leftAt === null);
      const first = ids.find(isOpen);
      if (!first || !starter?.dealer || !isUnplayed(starter.dealer)) return;
      if (this.spare.value > 0 && !ids.includes(starter.table.id)) {
        this.release(starter.table.id);
        await this.store.save(starter.table.id, null);
      }
      this.show(first);
      await this.settle(await this.store.tables());
    });
  }

  /** Runs these tables afresh, from what storage now holds. */
  private reread(ids: string[]): void {
    for (const id of ids) this.release(id);
    this.refresh();
  }

  private release(id: string): void {
    this.dealers.get(id)?.close();
    this.dealers.delete(id);
  }

  private saveAgain(): void {
    for (const [id, { table }] of this.dealers)
      if (!this.store.unsaved.tables.has(id)) void this.store.save(id, table.value);
  }

  private refreshIfSeen(): void {
    if (!document.hidden) this.refresh();
  }

  /** Each errand reads storage and acts on what it read, so they must not interleave. */
  private queue(errand: () => Promise<void>): void {
    this.errands = this.errands.then(errand).catch(reportError);
  }

  private async enter(): Promise<void> {
    const stored = await this.store.tables();
    if (this.practice) {
      const { address, rules, seed } = this.practice;
      const saved = stored.find(({ table }) => table.address === address && table.leftAt === null);
      if (!saved) {
        this.sit({ ...openTable(rules, seed), address });
      } else if (recall("address") !== address) {
        this.show(saved.table.id);
      }
    }
    remember("address", this.practice?.address ?? "");
    await this.settle(stored);
    this.hasEntered.value = true;
  }

  private async settle(stored: OwnedTable[]): Promise<void> {
    const left = stored.filter(({ table }) => table.leftAt !== null);
    const idle = [...this.seated(stored), ...left].filter(
      ({ table }) => !this.dealers.has(table.id),
    );
    await Promise.all(
      idle.map(async (owned) => {
        const { owner } = owned;
        const isTaken = owner && owner !== this.presence.id && (await this.presence.isOpen(owner));
        if (!isTaken) await this.claim(owned);
      }),
    );
    this.follow(await this.store.tables());
    if (this.tabs.value.length === 0) this.sit(openTable(DEFAULT_RULES, null));
  }

  /** Of the tables that this page does not run, those that there are tabs for. */
  private seated(stored: OwnedTable[]): OwnedTable[] {
    const free = MOST_TABLES - this.tabs.value.filter(({ dealer }) => dealer).length;
    const isFront = ({ table }: OwnedTable) => Number(table.id === this.frontId.value);
    const others = stored
      .filter(({ table }) => table.leftAt === null && !this.dealers.has(table.id))
      .sort((a, b) => isFront(b) - isFront(a) || b.table.place - a.table.place);
    this.spare.value = Math.max(0, others.length - free);
    return others.slice(0, free);
  }

  /** Gives up what other pages have taken, and shows their tables. */
  private follow(stored: OwnedTable[]): void {
    batch(() => {
      for (const { table, owner } of stored) if (owner !== this.presence.id) this.release(table.id);
      this.tabs.value = this.tabs.value.filter(({ table }) => this.dealers.has(table.id));
      for (const { table, owner } of this.seated(stored)) {
        this.place({ table, dealer: null });
        if (owner) this.watch(owner);
      }
    });
  }

  private watch(page: string): void {
    if (this.watched.has(page)) return;
    this.watched.add(page);
    void this.presence
      .whenClosed(page)
      .then(() => setTimeout(() => this.refreshIfSeen(), RELOAD_GRACE_MS));
  }

  private async claim(owned: OwnedTable): Promise<void> {
    const latest = await this.store.claim(owned);
    if (latest) this.run(latest);
  }

  private sit(table: TableState): void {
    this.run(table);
    this.show(table.id);
  }

  private run(table: TableState): void {
    this.dealers.get(table.id)?.close();
    const dealer = new Dealer(table, this.context, () => {
      if (this.dealers.get(table.id) !== dealer) return;
      this.dealers.delete(table.id);
      this.drop(table.id);
      this.refresh();
    });
    this.dealers.set(table.id, dealer);
    if (table.leftAt === null) this.place({ table, dealer });
  }

  private place(tab: Tab): void {
    const others = this.tabs.value.filter(({ table }) => table.id !== tab.table.id);
    this.tabs.value = [...others, tab].sort((a, b) => a.table.place - b.table.place);
  }

  private drop(id: string): void {
    this.tabs.value = this.tabs.value.filter(({ table }) => table.id !== id);
  }
}
