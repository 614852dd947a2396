import { batch, computed, signal } from "@preact/signals";
import { EngineRefusal, type Pool, type Priority } from "../../workers/pool";
import type { Action, DealRequest, Frame, Observation } from "../../workers/protocol";
import type { CharacterId } from "../data/cast";
import type { FinishedHand } from "../data/finished-hand";
import type { Store } from "../data/storage/store";
import { type TableState, YOUR_SEAT } from "../data/table";
import { type Pace, pauseBefore } from "./pace";
import {
  castByPlayer,
  type DealtHand,
  dealRequest,
  decideRequest,
  finishedHand,
  type HandLog,
  handLog,
  knockedOutIn,
  thinkJob,
  topUpsAfter,
  withHand,
  withNewHand,
  withTopUp,
  yourPlace,
  yourPlayer,
} from "./state";
import { type Ask, scheduleAt, withFinishes } from "./tournament";

const LOGS_KEPT = 20;
const MOVES = ["fold", "check", "call", "bet", "raise"];

/** What is on screen, which trails the table's state while frames are played out. */
export interface Scene {
  table: TableState;
  hand: DealtHand;
  frame: Frame;
  previous: Frame | undefined;
}

/** The knockouts that have been seen: a hand's own count only once its pots are paid. */
export function knockoutsShown({ table, frame }: Scene): TableState["knockouts"] {
  return table.knockouts.filter(({ hand }) => hand < table.handNumber || frame.cause === "award");
}

/** What all the tables share. */
export interface DealerContext {
  pool: Pick<Pool, "ask" | "spread" | "run">;
  store: Pick<Store, "save" | "setAside" | "handsOf">;
  pace: () => Pace;
  /** Whether a deal first brings your stack back to a full buy-in. */
  topsUp?: () => boolean;
}

/** `hand` is the hand's number, and `cast` is by player. */
interface YourMove {
  observation: Observation;
  action: Action;
  hand: number;
  cast: CharacterId[];
}

type Step = () => Promise<void>;

/** Runs one table: asks the engine, moves the bots, saves, and shows the frames at the chosen pace. */
export class Dealer {
  readonly table;
  readonly scene = signal<Scene | null>(null);
  readonly earlier = signal<HandLog[]>([]);
  readonly fault = signal<{ message: string; retry: () => void } | null>(null);
  readonly yourLast = signal<YourMove | null>(null);
  private readonly hand = signal<DealtHand | null>(null);
  private readonly busy = signal(true);
  private readonly closed = new AbortController();
  private thinking = new AbortController();
  private leaving: boolean;
  /** After you fold, how far to go without pauses. */
  private skipping: "to-the-end" | "to-the-deal" | null = null;
  private prepared: Pick<DealRequest, "deck" | "after"> | null = null;
  private endPause = () => {};
  private onLeft = () => {};

  /** Your options, while the table waits for you. */
  readonly turn = computed(() => (this.busy.value ? null : (this.hand.value?.turn ?? null)));
  readonly isOver = computed(() => !this.busy.value && Boolean(this.hand.value?.result));
  /** Your place in the tournament, once the table has shown how it ended for you. */
  readonly place = computed((): number | null => {
    const hand = this.hand.value;
    return hand && this.isOver.value ? yourPlace(hand) : null;
  });
  readonly waitsFor = computed(() => {
    if (this.place.value) return "play-again";
    return this.turn.value ? "action" : this.isOver.value ? "next-hand" : "table";
  });
  readonly hasFolded = computed(() => {
    const scene = this.scene.value;
    return scene?.frame.players[yourPlayer(scene.hand)]?.folded ?? false;
  });

  /** Whether the table is in its first hand, and you have yet to act. */
  readonly isUnplayed = computed((): boolean => {
    const hand = this.hand.value;
    const hasActed = hand?.log.some(
      (entry) =>
        MOVES.includes(entry.kind) && "player" in entry && entry.player === yourPlayer(hand),
    );
    return this.table.value.handNumber <= 1 && !hasActed;
  });

  /** `onEnd` is called when the table has been left, set aside, or taken by another page. */
  constructor(
    table: TableState,
    private readonly context: DealerContext,
    private readonly onEnd: () => void,
  ) {
    this.table = signal(table);
    this.leaving = table.leftAt !== null;
    void this.run(table.hand ? this.ownStep() : () => this.commit(table));
  }

  act(action: Action): void {
    const hand = this.hand.value;
    const observation = this.turn.value?.observation;
    if (!hand || !observation) return;
    void this.run(() => this.play(hand, action));
    const table = this.table.value;
    const cast = castByPlayer(table, hand);
    this.yourLast.value = { observation, action, hand: table.handNumber, cast };
  }

  /** Sets the cards and the button of the next deal alone. */
  prepare(deck: number[], button: number): void {
    this.prepared = { deck, after: button };
  }

  /** Deals again. After you fold, it first plays out the rest without pauses. */
  nextHand(): void {
    if (this.place.value) return;
    if (this.isOver.value) {
      void this.run(() => this.deal());
    } else if (this.hasFolded.value) {
      this.skipping = "to-the-deal";
      this.endPause();
    }
  }

  /** Plays out a hand that you have folded, without pauses, and deals no other. */
  hurry(): void {
    this.skipping = "to-the-end";
    this.endPause();
  }

  topUp(): void {
    const hand = this.hand.value;
    if (!hand || !this.isOver.value) return;
    void this.run(async () => {
      await this.commit(withTopUp(this.table.value));
      this.showPresent(hand);
    });
  }

  /**
   * Saves that you have left and calls `onLeft`. Then it plays the hand out unseen, checking or
   * folding for you, and removes the table.
   */
  leave(onLeft: () => void): void {
    this.onLeft = onLeft;
    this.leaving = true;
    this.endPause();
    if (!this.busy.value || this.fault.value) void this.run(this.ownStep());
  }

  close(): void {
    this.closed.abort();
    this.thinking.abort();
  }

  private end(): void {
    this.close();
    this.onEnd();
  }

  /** Takes one step, then carries on until the table needs you. */
  private async run(step: Step | null): Promise<void> {
    batch(() => {
      this.busy.value = true;
      this.fault.value = null;
    });
    let next = step;
    try {
      for (; next; next = this.ownStep()) {
        this.closed.signal.throwIfAborted();
        await next();
      }
      this.busy.value = false;
    } catch (error) {
      if (this.closed.signal.aborted) return;
      const message = error instanceof Error ? error.message : String(error);
      this.fault.value = { message, retry: () => void this.run(next) };
    }
  }

  private ownStep(): Step | null {
    const [table, hand] = [this.table.value, this.hand.value];
    const saved = table.hand;
    if (this.leaving && table.leftAt === null) {
      return async () => {
        await this.commit({ ...table, leftAt: saved?.record.actions.length ?? 0 });
        this.onLeft();
      };
    }
    if (saved && !hand) return () => this.resume(saved);
    if (!hand?.turn) {
      if (this.leaving) return () => this.remove();
      return !hand || this.skipping === "to-the-deal" ? () => this.deal() : null;
    }
    const { turn } = hand;
    if (turn.player === yourPlayer(hand))
      return this.leaving ? () => this.play(hand, turn.call > 0 ? "f" : "cc") : null;
    return async () => {
      // The bot thinks during its pause, so that thinking adds nothing to it.
      const pause = this.pause("bot");
      const { action } = await this.context.pool.spread(decideRequest(table, hand, turn), {
        priority: "bot",
        signal: this.closed.signal,
      });
      await this.play(hand, action, pause);
    };
  }

  private async resume(saved: NonNullable<TableState["hand"]>): Promise<void> {
    const [ask, { rules, handNumber }] = [this.asker("table"), this.table.value];
    try {
      const view = await ask({ op: "view", hand: saved.record, viewer: yourPlayer(saved) });
      const schedule = await scheduleAt(ask, rules, handNumber);
      const hand = await withFinishes(ask, rules, { ...view, seating: saved.seating, schedule });
      this.hand.value = hand;
      this.showPresent(hand);
      void this.recallLogs(hand);
    } catch (error) {
      if (!(error instanceof EngineRefusal)) throw error;
      await this.context.store.setAside("tables", this.table.value.id);
      this.end();
    }
  }

  /** A hand that no engine can show is left out of the log. */
  private async recallLogs(present: DealtHand): Promise<void> {
    const { id, handNumber, rules } = this.table.value;
    const latest = {
      number: handNumber,
      cast: castByPlayer(this.table.value, present),
      stacks: present.hand.setup.stacks,
    };
    const hands = await this.context.store.handsOf(id, handNumber - LOGS_KEPT, handNumber - 1);
    const starts = [
      ...hands.flatMap(({ table, record }) =>
        table ? [{ ...table, stacks: record.setup.stacks }] : [],
      ),
      latest,
    ];
    const logs = await Promise.allSettled(
      hands.map(async ({ id, record, result, you, table }) => {
        const { log } = await this.asker("review")({ op: "view", hand: record, viewer: you });
        if (!table) return [];
        const { number, cast } = table;
        const out = knockedOutIn(this.table.value, number);
        const next = starts.find((start) => start.number === number + 1);
        const topUps = next ? topUpsAfter(rules, { cast, stacks: result.stacks }, next) : [];
        return [{ id, number, cast, entries: log, bigBlind: record.setup.bigBlind, out, topUps }];
      }),
    );
    const recalled = logs.flatMap((log) => (log.status === "fulfilled" ? log.value : []));
    this.earlier.value = [...recalled, ...this.earlier.value].slice(-LOGS_KEPT);
  }

  private async deal(): Promise<void> {
    const before = this.context.topsUp?.() ? withTopUp(this.table.value) : this.table.value;
    const last = this.hand.value;
    const ask = this.asker("tap");
    const schedule = await scheduleAt(ask, before.rules, before.handNumber + 1);
    const request = { ...dealRequest(before, schedule), ...this.prepared };
    const hand = await withFinishes(ask, before.rules, { ...(await ask(request)), schedule });
    await this.advance(withNewHand(before, request.stacks, hand), hand);
    this.skipping = null;
    this.prepared = null;
    const log = last && handLog({ ...before, stacks: request.stacks }, last);
    if (log) this.earlier.value = [...this.earlier.value, log].slice(-LOGS_KEPT);
    await this.showFrames(hand);
  }

  private async play(before: DealtHand, action: Action, pause?: Promise<void>): Promise<void> {
    const viewer = yourPlayer(before);
    const ask = this.asker(before.turn?.player === viewer ? "tap" : "table");
    const view = await ask({ op: "play", hand: before.hand, action, viewer });
    const hand = await withFinishes(ask, this.table.value.rules, { ...before, ...view });
    await this.advance(withHand(this.table.value, hand), hand);
    await pause;
    await this.showFrames(hand);
  }

  private async remove(): Promise<void> {
    await this.context.store.save(this.table.value.id, null);
    this.end();
  }

  private async advance(table: TableState, hand: DealtHand): Promise<void> {
    await this.commit(table, finishedHand(table, hand));
    this.hand.value = hand;
    this.thinkAhead(table, hand);
  }

  /** It only saves time, so its failure is no fault. */
  private thinkAhead(table: TableState, hand: DealtHand): void {
    this.thinking.abort();
    this.thinking = new AbortController();
    const job = thinkJob(table, hand);
    const options = { priority: "review", signal: this.thinking.signal } as const;
    if (job) this.context.pool.run(job, options).catch(() => {});
  }

  /** Every change to the table passes through here before it shows. */
  private async commit(table: TableState, finished?: FinishedHand): Promise<void> {
    this.closed.signal.throwIfAborted();
    if (!(await this.context.store.save(table.id, table, finished))) this.end();
    this.closed.signal.throwIfAborted();
    this.table.value = table;
  }

  private async showFrames(hand: DealtHand): Promise<void> {
    for (const frame of hand.frames) {
      await this.pause(frame.cause);
      this.closed.signal.throwIfAborted();
      this.scene.value = {
        table: this.table.value,
        hand,
        frame,
        previous: this.scene.value?.frame,
      };
    }
  }

  /** The last frame, with any top-up since the hand ended. */
  private showPresent(hand: DealtHand): void {
    const table = this.table.value;
    const last = hand.frames.at(-1) as Frame;
    const players = last.players.map((each, player) =>
      hand.result && player === yourPlayer(hand)
        ? { ...each, stack: table.stacks[YOUR_SEAT] ?? 0 }
        : each,
    );
    this.scene.value = { table, hand, frame: { ...last, players }, previous: undefined };
  }

  private asker(priority: Priority): Ask {
    return (request) => this.context.pool.ask(request, { priority, signal: this.closed.signal });
  }

  private async pause(step: Frame["cause"] | "bot"): Promise<void> {
    const delay = this.skipping || this.leaving ? 0 : pauseBefore(step, this.context.pace());
    if (delay === 0) return;
    await new Promise<void>((resolve) => {
      this.endPause = resolve;
      setTimeout(resolve, delay);
    });
  }
}
