/** Summarises stored hands and then grades them, newest first, in short steps. */

import { effect } from "@preact/signals";
import { EngineRefusal, NeedsWebAssembly, type Pool } from "../../../workers/pool";
import { reportProblem, showWritten } from "../ledger/archive";
import type { Reviewed } from "../ledger/graded";
import { hudStats } from "../ledger/hud-stats";
import {
  fileGrades,
  fileSummaries,
  isUngraded,
  newestOf,
  openLedger,
  type QueueKey,
  queuedHand,
  queueStoredHands,
  type Summarised,
} from "../ledger/ledger";
import { archiveProblem, grading, gradingProblem, unsummarised } from "../ledger/progress";
import type { Database } from "../storage/database";
import type { Store } from "../storage/store";
import { describeFailure } from "../storage/wording";
import { stakePotsOf } from "./rake";
import { reviewHand } from "./requests";
import { styled } from "./styles";

const SUMMARIES_AT_ONCE = 100;
/** How long a visit works unasked at grading hands that were not played in it. */
const ALLOWANCE_MS = 120_000;
/** Hands that crash the coach are passed over for a visit, and this many end its grading. */
const MOST_FAILURES = 5;

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

export class Backlog {
  private isRunning = false;
  private isWoken = false;
  private countedAt = -1;
  private spentMs = 0;
  private readonly failed = new Set<string>();
  /** Hands played in this visit, which are graded first and never paused. The newest is last. */
  private readonly justPlayed: QueueKey[] = [];

  constructor(
    private readonly pool: Pool,
    private readonly store: Store,
  ) {
    const wake = () => void this.wake();
    effect(() => void (grading.value === "wanted" && queueMicrotask(wake)));
    document.addEventListener("visibilitychange", wake);
    let python = pool.status.python;
    pool.subscribe((status) => {
      if (status.python !== python) wake();
      python = status.python;
    });
  }

  /** Works until nothing is left that it may do. After a failure, the next call tries again. */
  async wake(): Promise<void> {
    this.isWoken = true;
    if (this.isRunning) return;
    this.isRunning = true;
    try {
      while (this.isWoken) {
        this.isWoken = false;
        await this.work(await this.store.database());
      }
    } catch (error) {
      reportProblem(error);
    }
    this.isRunning = false;
  }

  private async work(database: Database): Promise<void> {
    const ledger = await openLedger(database);
    archiveProblem.value = null;
    hudStats.value = ledger.habits;
    this.countedAt = -1;
    for (let { walked } = ledger; walked !== null; )
      walked = await queueStoredHands(this.store, walked);
    while (await this.summariseSome(database));
    await this.gradeUntilWoken(database);
  }

  private async summariseSome(database: Database): Promise<boolean> {
    if (this.countedAt !== this.store.arrivals.peek()) {
      this.countedAt = this.store.arrivals.peek();
      unsummarised.value = await database.count("unsummarised");
    }
    const keys = await newestOf(database, "unsummarised", SUMMARIES_AT_ONCE);
    if (keys.length === 0) {
      unsummarised.value = 0;
      return false;
    }
    const hands = await Promise.all(keys.map((key) => queuedHand(this.store, key)));
    const batch: Summarised[] = [];
    for (const [place, key] of keys.entries()) {
      const hand = hands[place];
      const summary =
        hand &&
        (await unlessRefused(
          this.pool.ask({ op: "summarise", hand: hand.record }, { priority: "review" }),
        ));
      if (hand && !summary) await this.store.setAside("hands", hand.id);
      batch.push({ key, found: hand && summary ? { hand, summary } : null });
    }
    const filed = await fileSummaries(database, batch);
    for (const { key, found } of batch.reverse())
      if (found?.hand.table && found.hand.time >= performance.timeOrigin) this.justPlayed.push(key);
    showWritten(filed.written);
    hudStats.value = filed.hudStats;
    unsummarised.value = Math.max((unsummarised.peek() ?? 0) - keys.length, 0);
    return true;
  }

  /** Once it is asked for, each worker grades a hand. None is under way when this ends. */
  private async gradeUntilWoken(database: Database): Promise<void> {
    const length = grading.peek() === "wanted" ? this.pool.status.capacity.workers : 1;
    const begun = new Set<string>();
    const gradeInTurn = async () => {
      while (!this.isWoken && (await this.gradeOne(database, begun)));
    };
    const lanes = Array.from({ length }, gradeInTurn);
    await Promise.allSettled(lanes);
    await Promise.all(lanes);
  }

  private async gradeOne(database: Database, begun: Set<string>): Promise<boolean> {
    const isAble = this.pool.status.python === "ready" && this.failed.size < MOST_FAILURES;
    if (!isAble || document.hidden) return false;
    const played = this.justPlayed.pop();
    if (played) begun.add(played[1]);
    if (played && !(await isUngraded(database, played))) return true;
    const key = played ?? (await this.nextInBacklog(database, begun));
    if (!key) return false;

    const began = performance.now();
    const verdicts = await this.verdictsOn(key);
    if (verdicts) showWritten(await fileGrades(database, key, verdicts));
    if (!played && grading.peek() === "allowed") await this.restAfter(performance.now() - began);
    return true;
  }

  private async nextInBacklog(
    database: Database,
    begun: Set<string>,
  ): Promise<QueueKey | undefined> {
    if (grading.peek() === "paused") return undefined;
    const most = this.failed.size + this.pool.status.capacity.workers + 1;
    const keys = await newestOf(database, "ungraded", most);
    const key = keys.find(([, id]) => !this.failed.has(id) && !begun.has(id));
    if (key) begun.add(key[1]);
    return key;
  }

  private async verdictsOn(key: QueueKey): Promise<Reviewed[] | "refused" | null> {
    const { pool, store } = this;
    const hand = await queuedHand(store, key);
    if (!hand || hand.source?.isDoubleBoard) return "refused";
    try {
      const rake = await stakePotsOf(pool, store, hand);
      return (await unlessRefused(reviewHand(pool, await styled(store, hand), rake))) ?? "refused";
    } catch (error) {
      if (error instanceof NeedsWebAssembly) return null;
      this.failed.add(key[1]);
      gradingProblem.value = describeFailure(error);
      return null;
    }
  }

  /** Work that nobody asked for takes half of one core at most. */
  private async restAfter(workedMs: number): Promise<void> {
    this.spentMs += workedMs;
    if (this.spentMs > ALLOWANCE_MS) grading.value = "paused";
    else await pause(workedMs);
  }
}

function unlessRefused<T>(reply: Promise<T>): Promise<T | null> {
  return reply.catch((error) => {
    if (error instanceof EngineRefusal) return null;
    throw error;
  });
}
