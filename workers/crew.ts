import { EngineWorker } from "./engine-worker";
import { type Job, lead, type Series } from "./job";

export const MOST_REPLACEMENTS = 4;
/** A worker that answers this many jobs clears the record of those it replaced. */
export const JOBS_TO_CLEAR_RECORD = 100;
const MOST_FAILED_STARTS = 2;

export interface WorkerKind {
  /** As the visitor reads it, such as "Python". */
  name: string;
  spawn(): Worker;
}

interface CrewEvents {
  /** A worker came, went or fell idle. */
  onChange(): void;
  /** The job's worker was lost before it answered. */
  onDropped(job: Job): void;
  onStalled(job: Job): void;
  onException(job: Job, message: string): void;
}

/** The workers of one kind. It replaces those it loses, and shrinks when that does not help. */
export class Crew {
  /** The most workers it will run. At 0 it has given up. */
  limit: number;
  /** The latest loss that has not been made good. */
  problem: string | null = null;
  private lastingProblem: string | null = null;
  private readonly workers = new Set<EngineWorker>();
  private readonly kind: WorkerKind;
  private readonly events: CrewEvents;

  constructor(kind: WorkerKind, limit: number, events: CrewEvents) {
    this.kind = kind;
    this.limit = limit;
    this.events = events;
  }

  get ready(): EngineWorker[] {
    return [...this.workers].filter((worker) => worker.ready);
  }

  get name(): string {
    return this.kind.name;
  }

  /** Whether a job given to this crew can expect an answer soon. */
  get isResponsive(): boolean {
    return this.ready.some((worker) => !worker.stalled);
  }

  holderOf(series: Series | null): EngineWorker | undefined {
    return series ? this.ready.find((worker) => worker.series.has(series)) : undefined;
  }

  /**
   * A series keeps to its own worker, which other jobs take last. They take it only if they are as
   * urgent, and another series only if it is more so. Verdicts keep to one worker too, and so do
   * experts, unless it is deciding for another.
   */
  idleWorkerFor({ series, priority, isExpertSolve }: Job): EngineWorker | undefined {
    const holder = this.holderOf(series);
    const leastLead = series && !holder ? 1 : 0;
    const judge = this.ready.find(({ hasJudged, stalled }) => hasJudged && !stalled);
    const expert = this.ready.find(
      ({ hasPlayedExpert, stalled, job }) => hasPlayedExpert && !stalled && !job?.isExpertDecision,
    );
    const only =
      holder ?? (series?.priority === "verdict" ? judge : isExpertSolve ? expert : undefined);
    const idle = (only ? [only] : this.ready).filter(
      (worker) =>
        !worker.job &&
        [...worker.series].every((held) => lead(priority, held.priority) >= leastLead),
    );
    return idle.find((worker) => worker.series.size === 0) ?? idle[0];
  }

  /** Starts workers until there are `count`, or as many as the limit allows. */
  growTo(count: number): void {
    while (this.workers.size < Math.min(count, this.limit)) this.start(0, 0);
  }

  /** The counts are of the workers that held this place before. */
  private start(deaths: number, failedStarts: number): void {
    let jobsDone = 0;
    const worker = new EngineWorker(this.kind.spawn, {
      onReady: () => {
        if (deaths + failedStarts > 0) this.problem = this.lastingProblem;
        this.events.onChange();
      },
      onFinished: () => {
        jobsDone += 1;
        this.events.onChange();
      },
      onException: (job, message) => {
        job.letDownBy.add(this.name);
        this.events.onException(job, message);
      },
      onStalled: (job) => {
        job.letDownBy.add(this.name);
        this.events.onStalled(job);
        this.events.onChange();
      },
      onLost: (cause, job) => {
        this.workers.delete(worker);
        if (worker.ready) this.afterDeath(cause, jobsDone < JOBS_TO_CLEAR_RECORD ? deaths + 1 : 1);
        else this.afterFailedStart(cause, deaths, failedStarts + 1);
        if (job) {
          job.letDownBy.add(this.name);
          job.loseWorker(cause);
          this.events.onDropped(job);
        }
        this.events.onChange();
      },
    });
    this.workers.add(worker);
  }

  private afterDeath(cause: string, deaths: number): void {
    this.problem = `A ${this.kind.name} worker stopped: ${cause}`;
    if (deaths <= MOST_REPLACEMENTS) this.start(deaths, 0);
    else this.shrinkTo(this.limit - 1);
  }

  private afterFailedStart(cause: string, deaths: number, failedStarts: number): void {
    this.problem = `A ${this.kind.name} worker could not start: ${cause}`;
    if (failedStarts < MOST_FAILED_STARTS) this.start(deaths, failedStarts);
    // Whatever kept this one from starting would stop any further one too.
    else this.shrinkTo(this.workers.size);
  }

  private shrinkTo(limit: number): void {
    this.limit = limit;
    this.lastingProblem = this.problem;
  }
}
