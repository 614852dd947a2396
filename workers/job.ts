import type { Answer, EngineRequest, Refusal } from "./protocol";

/** Most urgent first. */
export const PRIORITIES = ["table", "bot", "review"] as const;
export type Priority = (typeof PRIORITIES)[number];

export interface JobOptions {
  /** "table" unless given. */
  priority?: Priority | undefined;
  /** Aborting rejects the job at once, with the signal's reason. */
  signal?: AbortSignal | undefined;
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

/** One request, from being asked until it is answered, failed or cancelled. */
export class Job {
  readonly json: string;
  readonly priority: Priority;
  readonly reply: Promise<unknown>;
  settled = false;
  private workersLost = 0;
  private resolve!: (reply: unknown) => void;
  private reject!: (reason: unknown) => void;

  constructor(request: EngineRequest, { priority = "table", signal }: JobOptions) {
    this.json = JSON.stringify(request);
    this.priority = priority;
    const cancel = () => this.fail(signal?.reason);
    this.reply = new Promise((resolve, reject) => {
      this.resolve = resolve;
      this.reject = reject;
    }).finally(() => signal?.removeEventListener("abort", cancel));
    if (signal?.aborted) cancel();
    else signal?.addEventListener("abort", cancel);
  }

  answer(json: string): void {
    const answer: Answer = JSON.parse(json);
    this.settled = true;
    if ("error" in answer) this.reject(new EngineRefusal(answer.error));
    else this.resolve(answer.reply);
  }

  fail(reason: unknown): void {
    this.settled = true;
    this.reject(reason);
  }

  loseWorker(cause: string): void {
    this.workersLost += 1;
    if (this.workersLost < MOST_WORKERS_LOST) return;
    this.fail(new Error(`This request stopped ${this.workersLost} workers: ${cause}`));
  }
}
