import type { Job, Series } from "./job";
import { Watchdog } from "./watchdog";
import type { WorkerMessage } from "./worker-message";

/** Long enough for a slow phone to compile and start Python, which it does in silence. */
export const START_SILENCE_SECONDS = 30;
/** Jobs take milliseconds. After this long the table stops counting on the worker. */
export const STALL_SECONDS = 3;
/** A stalled worker may only be slow, so it has this long in all before it is ended. */
export const JOB_SECONDS = 20;

interface WorkerEvents {
  onReady(): void;
  onFinished(): void;
  onException(job: Job, message: string): void;
  /** The worker is still at `job`, and its answer counts if it is the first. */
  onStalled(job: Job): void;
  /** The worker is gone for good. `job` is what it was doing. */
  onLost(cause: string, job: Job | null): void;
}

/** The page's end of one worker: it runs one job at a time, and is ended if it falls silent. */
export class EngineWorker {
  ready = false;
  stalled = false;
  job: Job | null = null;
  /** The series whose unfinished work it holds. */
  readonly series = new Set<Series>();
  /** Whether it has worked on a verdict, and so remembers solves that the next one may need. */
  hasJudged = false;
  /** The same for an expert's solves. */
  hasPlayedExpert = false;
  private worker: Worker | null = null;
  private readonly watchdog = new Watchdog();
  private readonly events: WorkerEvents;

  constructor(spawn: () => Worker, events: WorkerEvents) {
    this.events = events;
    try {
      this.worker = spawn();
    } catch (error) {
      queueMicrotask(() => this.lose(String(error)));
      return;
    }
    this.worker.onmessage = ({ data }) => this.receive(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.lose(event.message || "its script did not load");
    };
    this.watchStart();
  }

  run(job: Job): void {
    this.job = job;
    if (job.series) this.series.add(job.series);
    this.hasJudged ||= job.series?.priority === "verdict";
    this.hasPlayedExpert ||= job.isExpertSolve;
    this.watchdog.watch(STALL_SECONDS, () => this.stall(job));
    this.worker?.postMessage(job.json);
  }

  private stall(job: Job): void {
    this.stalled = true;
    this.watchdog.watch(JOB_SECONDS - STALL_SECONDS, () =>
      this.lose(`no answer in ${JOB_SECONDS} seconds`),
    );
    this.events.onStalled(job);
  }

  private watchStart(): void {
    this.watchdog.watch(START_SILENCE_SECONDS, () =>
      this.lose(`no progress in ${START_SILENCE_SECONDS} seconds`),
    );
  }

  private receive(message: WorkerMessage): void {
    switch (message.kind) {
      case "progress":
        if (!this.ready) this.watchStart();
        break;
      case "ready":
        this.watchdog.rest();
        this.ready = true;
        this.events.onReady();
        break;
      case "answer":
        this.job?.answer(message.json);
        this.finish();
        break;
      case "exception":
        if (this.job) this.events.onException(this.job, message.message);
        this.finish();
        break;
      case "fatal":
        this.lose(message.message);
        break;
    }
  }

  private finish(): void {
    this.watchdog.rest();
    this.job = null;
    this.stalled = false;
    this.events.onFinished();
  }

  private lose(cause: string): void {
    this.watchdog.rest();
    if (this.worker) {
      this.worker.onmessage = null;
      this.worker.onerror = null;
      this.worker.terminate();
    }
    this.events.onLost(cause, this.job);
  }
}
