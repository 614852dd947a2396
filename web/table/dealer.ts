import { batch, computed, signal } from "@preact/signals";
import type { Pool } from "../../workers/pool";
import type { Action, Frame } from "../../workers/protocol";
import { type Pace, pauseBefore } from "./pace";
import {
  type DealtHand,
  dealRequest,
  decideRequest,
  type TableState,
  withHand,
  withNewHand,
  withTopUp,
  YOUR_SEAT,
  yourPlayer,
} from "./state";

/** What is on screen, which trails the table's state while frames are played out. */
export interface Scene {
  table: TableState;
  hand: DealtHand;
  frame: Frame;
  previous: Frame | undefined;
}

/** Runs one table: asks the engine, moves the bots, and shows the frames at the chosen pace. */
export class Dealer {
  readonly table;
  readonly scene = signal<Scene | null>(null);
  readonly fault = signal<{ message: string; retry: () => void } | null>(null);
  private readonly busy = signal(true);
  private readonly closed = new AbortController();
  private skipping = false;
  private endPause = () => {};

  /** Your options, while the table waits for you. */
  readonly turn = computed(() => (this.busy.value ? null : (this.table.value.hand?.turn ?? null)));
  readonly isOver = computed(() => !this.busy.value && Boolean(this.table.value.hand?.result));
  readonly hasFolded = computed(() => {
    const scene = this.scene.value;
    return scene?.frame.players[yourPlayer(scene.hand)]?.folded ?? false;
  });

  constructor(
    table: TableState,
    private readonly pool: Pick<Pool, "ask" | "spread">,
    private readonly pace: () => Pace,
  ) {
    this.table = signal(table);
    void this.run(() => this.deal());
  }

  act(action: Action): void {
    const { hand } = this.table.value;
    if (hand && this.turn.value) void this.run(() => this.play(hand, action));
  }

  /** Deals again. After you fold, it first plays out the rest without pauses. */
  nextHand(): void {
    if (this.isOver.value) {
      void this.run(() => this.deal());
    } else if (this.hasFolded.value) {
      this.skipping = true;
      this.endPause();
    }
  }

  topUp(): void {
    const scene = this.scene.value;
    if (!scene || !this.isOver.value) return;
    const table = withTopUp(this.table.value);
    const stack = table.stacks[YOUR_SEAT] ?? 0;
    const you = yourPlayer(scene.hand);
    const players = scene.frame.players.map((each, player) =>
      player === you ? { ...each, stack } : each,
    );
    this.commit(table);
    this.scene.value = { ...scene, table, frame: { ...scene.frame, players } };
  }

  close(): void {
    this.closed.abort();
  }

  /** Takes one step, then carries on until the table needs you. */
  private async run(step: () => Promise<void>): Promise<void> {
    batch(() => {
      this.busy.value = true;
      this.fault.value = null;
    });
    let next: (() => Promise<void>) | null = step;
    try {
      for (; next; next = this.ownStep()) await next();
      this.busy.value = false;
    } catch (error) {
      const failed = next;
      if (!failed || this.closed.signal.aborted) return;
      const message = error instanceof Error ? error.message : String(error);
      this.fault.value = { message, retry: () => void this.run(failed) };
    }
  }

  private ownStep(): (() => Promise<void>) | null {
    const table = this.table.value;
    const { hand } = table;
    if (!hand?.turn) return this.skipping ? () => this.deal() : null;
    if (hand.turn.player === yourPlayer(hand)) return null;
    const request = decideRequest(table, hand, hand.turn);
    return async () => {
      // The bot thinks during its pause, so that thinking adds nothing to it.
      const pause = this.pause("bot");
      const { action } = await this.pool.spread(request, {
        priority: "bot",
        signal: this.closed.signal,
      });
      await this.play(hand, action, pause);
    };
  }

  private async deal(): Promise<void> {
    const table = this.table.value;
    const request = dealRequest(table);
    const hand = await this.pool.ask(request, { priority: "table", signal: this.closed.signal });
    this.skipping = false;
    await this.show(withNewHand(table, request.stacks, hand), hand);
  }

  private async play(before: DealtHand, action: Action, pause?: Promise<void>): Promise<void> {
    const view = await this.pool.ask(
      { op: "play", hand: before.hand, action, viewer: yourPlayer(before) },
      { priority: "table", signal: this.closed.signal },
    );
    await pause;
    const hand = { ...view, seating: before.seating };
    await this.show(withHand(this.table.value, hand), hand);
  }

  private async show(table: TableState, hand: DealtHand): Promise<void> {
    this.commit(table);
    for (const frame of hand.frames) {
      await this.pause(frame.cause);
      this.closed.signal.throwIfAborted();
      this.scene.value = { table, hand, frame, previous: this.scene.value?.frame };
    }
  }

  /** Every change to the table passes through here before it shows. */
  private commit(table: TableState): void {
    this.table.value = table;
  }

  private async pause(step: Frame["cause"] | "bot"): Promise<void> {
    const delay = this.skipping ? 0 : pauseBefore(step, this.pace());
    if (delay === 0) return;
    await new Promise<void>((resolve) => {
      this.endPause = resolve;
      setTimeout(resolve, delay);
    });
  }
}
