/** The page's one door to the engines. */

import { type Capacity, capacityOf, describeDevice } from "./capacity";
import { Crew, type WorkerKind } from "./crew";
import { Job, type JobOptions } from "./job";
import { JobQueue } from "./job-queue";
import type { EngineRequest, ReplyTo } from "./protocol";
import { type SampledRequest, spreadOver } from "./spread";

export { EngineRefusal, type JobOptions, type Priority } from "./job";

export interface PoolOptions {
  /** Start this many Python workers at once, instead of following the capacity rule. */
  workers?: number | undefined;
  /** Do not start Python. */
  engine?: "fallback" | undefined;
}

export interface PoolStatus {
  engine: "starting" | "python" | "fallback" | "failed";
  /** Python workers that are ready. */
  workers: number;
  capacity: Capacity;
  problem: string | null;
}

export type { Pool };

const PYTHON: WorkerKind = {
  name: "Python",
  spawn: () => new Worker(PYTHON_WORKER_URL, { type: "module", name: "python" }),
};

export function startPool(options: PoolOptions = {}): Pool {
  if (options.engine === "fallback") {
    return new Pool({ workers: 0, reason: "the address turns Python off" }, 0);
  }
  const capacity = capacityOf(describeDevice(navigator), options.workers);
  return new Pool(capacity, (options.workers ?? 0) >= 1 ? capacity.workers : 1);
}

class Pool {
  private readonly queue = new JobQueue();
  private readonly listeners = new Set<(status: PoolStatus) => void>();
  private readonly capacity: Capacity;
  private readonly python: Crew;
  private published: PoolStatus;
  private hasSpread = false;

  constructor(capacity: Capacity, workersAtOnce: number) {
    this.capacity = capacity;
    this.python = new Crew(PYTHON, capacity.workers, {
      onChange: () => {
        this.dispatch();
        this.publish();
      },
      onDropped: (job) => this.queue.putBack(job),
    });
    this.python.growTo(workersAtOnce);
    this.published = this.currentStatus();
  }

  get status(): PoolStatus {
    return this.published;
  }

  /** Calls `listener` now and whenever the status changes. Returns a way to stop. */
  subscribe(listener: (status: PoolStatus) => void): () => void {
    this.listeners.add(listener);
    listener(this.published);
    return () => this.listeners.delete(listener);
  }

  /** Rejects with an `EngineRefusal` if the engine says no, and an `Error` if none can answer. */
  ask<R extends EngineRequest>(request: R, options: JobOptions = {}): Promise<ReplyTo<R>> {
    const job = new Job(request, options);
    this.queue.add(job);
    this.dispatch();
    return job.reply as Promise<ReplyTo<R>>;
  }

  /** The same reply as `ask`, with the sampling shared out in short parts. */
  spread<R extends SampledRequest>(job: R, options?: JobOptions): Promise<ReplyTo<R>> {
    this.hasSpread = true;
    return spreadOver(this.python.ready.length, this.ask.bind(this), job, options);
  }

  private dispatch(): void {
    const { ready, limit } = this.python;
    if (limit === 0) {
      const failure = new Error(this.problem() ?? undefined);
      for (let job = this.queue.take(); job; job = this.queue.take()) job.fail(failure);
      return;
    }
    for (const worker of ready) {
      const job = worker.job ? undefined : this.queue.take();
      if (job) worker.run(job);
    }
    this.python.growTo(this.workersWanted(ready.length));
  }

  /** The first worker starts alone: it has the network to itself, and fills the cache. */
  private workersWanted(ready: number): number {
    if (ready === 0) return 1;
    return this.hasSpread ? this.capacity.workers : ready + this.queue.length;
  }

  private problem(): string | null {
    if (this.capacity.workers > 0) return this.python.problem;
    return "Python is turned off, and there is no other engine";
  }

  private currentStatus(): PoolStatus {
    const workers = this.python.ready.length;
    const waiting = this.python.limit > 0 ? "starting" : "failed";
    const engine = workers > 0 ? "python" : waiting;
    return { engine, workers, capacity: this.capacity, problem: this.problem() };
  }

  private publish(): void {
    const status = this.currentStatus();
    if (JSON.stringify(status) === JSON.stringify(this.published)) return;
    this.published = status;
    for (const listener of this.listeners) listener(status);
  }
}
