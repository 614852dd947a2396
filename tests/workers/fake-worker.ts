import { afterEach, beforeEach, vi } from "vitest";
import { type PoolOptions, startPool } from "../../workers/pool";
import type { EngineRequest } from "../../workers/protocol";
import type { WorkerMessage } from "../../workers/worker-message";

/** Stands in for `Worker`. It does nothing until a test speaks for it. */
export class FakeWorker {
  /** The Python workers. */
  static all: FakeWorker[] = [];
  static twins: FakeWorker[] = [];
  received: EngineRequest[] = [];
  terminated = false;
  onmessage: ((event: { data: WorkerMessage }) => void) | null = null;
  onerror: ((event: { message?: string; preventDefault(): void }) => void) | null = null;

  constructor(script: string) {
    (script === FALLBACK_WORKER_URL ? FakeWorker.twins : FakeWorker.all).push(this);
  }

  postMessage(json: string) {
    this.received.push(JSON.parse(json));
  }

  terminate() {
    this.terminated = true;
  }

  say(data: WorkerMessage) {
    this.onmessage?.({ data });
  }

  start() {
    this.say({ kind: "ready" });
    return this;
  }

  reply(reply: unknown) {
    this.say({ kind: "answer", json: JSON.stringify({ reply }) });
  }

  refuse(message: string) {
    const error = { kind: "invalid-input", message };
    this.say({ kind: "answer", json: JSON.stringify({ error }) });
  }

  die() {
    this.onerror?.({ message: "out of memory", preventDefault() {} });
  }
}

/** Workers in the order they were made; -1 is the newest. */
export function worker(index: number): FakeWorker {
  const found = FakeWorker.all.at(index);
  if (!found) throw new Error(`There is no worker ${index}`);
  return found;
}

/** The newest worker of the twin. */
export function twin(): FakeWorker {
  return FakeWorker.twins.at(-1) as FakeWorker;
}

/** A pool whose twin could not start, so that Python starts at once and takes every job. */
export function startPoolWithoutTwin(options?: PoolOptions) {
  const pool = startPool(options);
  twin().die();
  twin().die();
  return pool;
}

/** Such a pool of this many Python workers, all of them ready. */
export function readyPool(workers: number) {
  const pool = startPoolWithoutTwin({ workers });
  for (const each of FakeWorker.all) each.start();
  return pool;
}

export function pass(seconds: number) {
  return vi.advanceTimersByTimeAsync(seconds * 1000);
}

/** Gives each test of a file fake workers, a fake clock and a device with room for three. */
export function useFakeWorkers() {
  beforeEach(() => {
    FakeWorker.all = [];
    FakeWorker.twins = [];
    vi.useFakeTimers();
    vi.stubGlobal("Worker", FakeWorker);
    vi.stubGlobal("PYTHON_WORKER_URL", "python.worker.js");
    vi.stubGlobal("FALLBACK_WORKER_URL", "fallback.worker.js");
    vi.spyOn(console, "error").mockImplementation(() => {});
    vi.stubGlobal("navigator", { userAgent: "", hardwareConcurrency: 4, deviceMemory: 8 });
  });
  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });
}

export const ABOUT = { op: "about" } as const;
export const FOR_PYTHON = { op: "outsQuiz", seed: 1 } as const;

export function equityOf(trials: number) {
  return { op: "equity" as const, hands: ["AhKh", "random"], board: [], dead: [], seed: 1, trials };
}
