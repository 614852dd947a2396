/** The page's one door to the engines. */

import { type Capacity, capacityOf, describeDevice } from "./capacity";
import { Crew, type WorkerKind } from "./crew";
import { Job, type JobOptions, type LongJobOptions, NeedsWebAssembly, type Series } from "./job";
import { JobQueue } from "./job-queue";
import type { EngineRequest, LongJob, ReplyTo, ResultOf, StepReply } from "./protocol";
import { type SampledRequest, spreadOver } from "./spread";

export {
  EngineRefusal,
  type JobOptions,
  type LongJobOptions,
  NeedsWebAssembly,
  type Priority,
} from "./job";

/** Python starts once the twin has had nothing to do for this long: the table is waiting. */
export const LULL_MS = 150;
/** Or after this long, should the twin be stuck or never rest. */
export const LONGEST_HEAD_START_MS = 3000;

export interface PoolOptions {
  /** Start this many Python workers at once, instead of following the capacity rule. */
  workers?: number | undefined;
  /** Do not start Python. */
  engine?: "fallback" | undefined;
}

export interface PoolStatus {
  /** What answers a job asked now. */
  engine: "starting" | "python" | "fallback" | "failed";
  python: "loading" | "ready" | "unavailable";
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
const TWIN: WorkerKind = {
  name: "TypeScript",
  spawn: () => new Worker(FALLBACK_WORKER_URL, { type: "module", name: "fallback" }),
};

export function startPool({ engine, workers }: PoolOptions = {}): Pool {
  if (engine === "fallback") {
    return new Pool({ workers: 0, reason: "the address turns Python off" }, 0);
  }
  if (typeof WebAssembly === "undefined") {
    return new Pool({ workers: 0, reason: "this browser has no WebAssembly" }, 0);
  }
  const capacity = capacityOf(describeDevice(navigator), workers);
  return new Pool(capacity, (workers ?? 0) >= 1 ? capacity.workers : 0);
}

class Pool {
  private readonly queue = new JobQueue();
  private readonly listeners = new Set<(status: PoolStatus) => void>();
  private readonly capacity: Capacity;
  private readonly python: Crew;
  private readonly twin: Crew;
  private published: PoolStatus;
  private longJobsBegun = 0;
  private hasBeenAsked = false;
  private hasSpread = false;
  private isPythonHeldBack = true;
  private lull: ReturnType<typeof setTimeout> | undefined;

  constructor(capacity: Capacity, workersAtOnce: number) {
    this.capacity = capacity;
    this.twin = this.hire(TWIN, 1);
    this.python = this.hire(PYTHON, capacity.workers);
    this.twin.growTo(1);
    this.python.growTo(workersAtOnce);
    setTimeout(() => this.releasePython(), LONGEST_HEAD_START_MS);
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
    return this.submit(new Job(request, options)) as Promise<ReplyTo<R>>;
  }

  /**
   * Has one worker do a long job, a step at a time. Other jobs run in between. If it ends early,
   * it rejects once the worker has dropped the unfinished work.
   */
  async run<J extends LongJob>(job: J, options: LongJobOptions = {}): Promise<ResultOf<J>> {
    const id = ++this.longJobsBegun;
    const series: Series = { priority: options.priority ?? "table", workersLost: 0 };
    try {
      for (;;) {
        const step = new Job({ op: "step", id, job }, options, series);
        const { progress, result } = (await this.submit(step)) as StepReply;
        options.onProgress?.(progress);
        if (result !== null) return result as ResultOf<J>;
      }
    } catch (error) {
      if (this.python.holderOf(series)) {
        await this.submit(new Job({ op: "cancel", id }, {}, series)).catch(() => {});
      }
      throw error;
    } finally {
      this.python.holderOf(series)?.series.delete(series);
      this.dispatch();
    }
  }

  /** The same reply as `ask`, with the sampling shared out in short parts. */
  spread<R extends SampledRequest>(job: R, options?: JobOptions): Promise<ReplyTo<R>> {
    this.hasSpread = true;
    return spreadOver(this.python.ready.length, this.ask.bind(this), job, options);
  }

  private submit(job: Job): Promise<unknown> {
    this.hasBeenAsked = true;
    this.queue.add(job);
    this.dispatch();
    return job.reply;
  }

  private hire(kind: WorkerKind, limit: number): Crew {
    return new Crew(kind, limit, {
      onChange: () => {
        this.dispatch();
        this.publish();
      },
      onDropped: (job) => this.queue.putBack(job),
      onStalled: (job) => {
        if (job.isPlay && this.untried(job).length > 0) this.queue.putBack(job);
      },
      onException: (job, message) => {
        console.error(`The ${kind.name} engine failed: ${message}`);
        if (this.untried(job).length > 0) this.queue.putBack(job);
        else job.fail(new Error(message));
      },
    });
  }

  /** The crews that may answer the job and have not given up, best first. */
  private able(job: Job): Crew[] {
    const crews = job.needsPython ? [this.python] : [this.python, this.twin];
    return crews.filter((crew) => crew.limit > 0);
  }

  private untried(job: Job): Crew[] {
    return this.able(job).filter((crew) => !job.letDownBy.has(crew.name));
  }

  private crewFor(job: Job): Crew | undefined {
    const untried = this.untried(job);
    const crews = untried.length > 0 ? untried : this.able(job);
    const free = this.takesEitherEngine(job)
      ? crews.find((crew) => crew.idleWorkerFor(job))
      : undefined;
    return free ?? crews.find((crew) => crew.isResponsive) ?? crews.at(-1);
  }

  /** A tap never waits for Python, and other play does not wait behind work that is not play. */
  private takesEitherEngine({ priority, isPlay, isExpertDecision }: Job): boolean {
    const isOccupied = this.python.ready.some(({ job }) => job && !job.isPlay);
    return priority === "tap" || (isPlay && isOccupied && !isExpertDecision);
  }

  private dispatch(): void {
    let waitingForPython = 0;
    for (const job of this.queue.waiting) {
      const crew = this.crewFor(job);
      const worker = crew?.idleWorkerFor(job);
      if (worker) {
        this.queue.remove(job);
        worker.run(job);
      } else if (!crew) {
        const problem = this.problem() ?? "";
        job.fail(job.needsPython ? new NeedsWebAssembly(problem) : new Error(problem));
      } else if (crew === this.python && !crew.holderOf(job.series)) waitingForPython += 1;
    }
    if (waitingForPython > 0 || this.twin.limit === 0) this.isPythonHeldBack = false;
    if (this.isPythonHeldBack) this.awaitLull();
    this.python.growTo(this.workersWanted(waitingForPython));
  }

  /** Python's download and compilation would slow the way to the first decision. */
  private awaitLull(): void {
    clearTimeout(this.lull);
    if (this.hasBeenAsked && this.twin.ready.some((worker) => !worker.job)) {
      this.lull = setTimeout(() => this.releasePython(), LULL_MS);
    }
  }

  private releasePython(): void {
    this.isPythonHeldBack = false;
    this.dispatch();
  }

  /** The first worker starts alone: it has the network to itself, and fills the cache. */
  private workersWanted(waiting: number): number {
    const ready = this.python.ready.length;
    if (ready === 0) return this.isPythonHeldBack ? 0 : 1;
    return this.hasSpread ? this.capacity.workers : ready + waiting;
  }

  private problem(): string | null {
    const { workers, reason } = this.capacity;
    const python = workers > 0 ? this.python.problem : `Python is not running: ${reason}`;
    return [python, this.twin.problem].filter(Boolean).join(". ") || null;
  }

  private engine(): PoolStatus["engine"] {
    if (this.python.isResponsive) return "python";
    if (this.twin.ready.length > 0) return "fallback";
    if (this.python.ready.length > 0) return "python";
    return this.python.limit + this.twin.limit > 0 ? "starting" : "failed";
  }

  private currentStatus(): PoolStatus {
    const workers = this.python.ready.length;
    const absent = this.python.limit > 0 ? "loading" : "unavailable";
    return {
      engine: this.engine(),
      python: workers > 0 ? "ready" : absent,
      workers,
      capacity: this.capacity,
      problem: this.problem(),
    };
  }

  private publish(): void {
    const status = this.currentStatus();
    if (JSON.stringify(status) === JSON.stringify(this.published)) return;
    this.published = status;
    for (const listener of this.listeners) listener(status);
  }
}
