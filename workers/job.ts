import {
  type DecideRequest,
  type EngineRequest,
  type Envelope,
  NEEDS_PYTHON,
  type Refusal,
} from "./protocol";

/** Most urgent first. The first three are play, and a verdict is one that somebody waits for. */
export const PRIORITIES = ["tap", "table", "bot", "verdict", "review", "backlog"] as const;
export type Priority = (typeof PRIORITIES)[number];

/** Above 0 if the first is the more urgent, and 0 if they are equally so. */
export function lead(one: Priority, other: Priority): number {
  return PRIORITIES.indexOf(other) - PRIORITIES.indexOf(one);
}

export interface JobOptions {
  /** "table" unless given. */
  priority?: Priority | undefined;
  /** Aborting rejects the job at once, with the signal's reason. */
  signal?: AbortSignal | undefined;
}

export interface LongJobOptions extends JobOptions {
  /** From 0 to 1, after each step. It goes back if the job starts again on another worker. */
  onProgress?: ((share: number) => void) | undefined;
}

/** The steps of one long job. They keep to one worker, and count their lost workers together. */
export interface Series {
  priority: Priority;
  workersLost: number;
}

/** Only Python can answer the request, and Python cannot run here. */
export class NeedsWebAssembly extends Error {
  override name = "NeedsWebAssembly";

  constructor(problem: string) {
    super(`This needs WebAssembly, to run Python. ${problem}.`);
  }
}

/** The engine understood the request and said no. */
export class EngineRefusal extends Error {
  override name = "EngineRefusal";
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.message);
    this.refusal = refusal;
  }
}

/** A second try tells a bad worker from a job that would kill any worker. */
const MOST_WORKERS_LOST = 2;

function needsSolver({ difficulty, observation }: DecideRequest): boolean {
  return (
    difficulty === "expert" || (difficulty === "hard" && Boolean(observation.setup.prizes?.[1]))
  );
}

/** One request, from being asked until it is answered, failed or cancelled. */
export class Job {
  readonly json: string;
  readonly priority: Priority;
  readonly reply: Promise<unknown>;
  readonly needsPython: boolean;
  readonly isPlay: boolean;
  /** The twin has no solver. It would play an expert as hard, and a hard bot only for chips. */
  readonly isExpertDecision: boolean;
  /** Whether it may use or leave one of an expert's solves. */
  readonly isExpertSolve: boolean;
  readonly series: Series | null;
  /** The engines that have crashed or stalled on this job, by name. */
  readonly letDownBy = new Set<string>();
  settled = false;
  private readonly losses: { workersLost: number };
  private resolve!: (reply: unknown) => void;
  private reject!: (reason: unknown) => void;

  constructor(request: EngineRequest, options: JobOptions, series: Series | null = null) {
    const { priority = "table", signal } = options;
    this.series = series;
    this.losses = series ?? { workersLost: 0 };
    this.json = JSON.stringify(request);
    this.priority = priority;
    this.needsPython = NEEDS_PYTHON.some((op) => op === request.op);
    this.isPlay = lead(priority, "verdict") > 0;
    const whole = request.op === "tally" ? request.job : request;
    this.isExpertDecision = whole.op === "decide" && needsSolver(whole);
    this.isExpertSolve =
      request.op === "step"
        ? request.job.kind === "think"
        : this.isExpertDecision && whole === request;
    const cancel = () => this.fail(signal?.reason);
    this.reply = new Promise((resolve, reject) => {
      this.resolve = resolve;
      this.reject = reject;
    }).finally(() => signal?.removeEventListener("abort", cancel));
    if (signal?.aborted) cancel();
    else signal?.addEventListener("abort", cancel);
  }

  answer(json: string): void {
    const envelope: Envelope = JSON.parse(json);
    this.settled = true;
    if ("error" in envelope) this.reject(new EngineRefusal(envelope.error));
    else this.resolve(envelope.reply);
  }

  fail(reason: unknown): void {
    this.settled = true;
    this.reject(reason);
  }

  loseWorker(cause: string): void {
    this.losses.workersLost += 1;
    if (this.losses.workersLost < MOST_WORKERS_LOST) return;
    this.fail(new Error(`This request stopped ${MOST_WORKERS_LOST} workers: ${cause}`));
  }
}
