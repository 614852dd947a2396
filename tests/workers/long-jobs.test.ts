import { expect, test } from "vitest";
import type { LongJobOptions, Pool } from "../../workers/pool";
import type { DecideRequest, LongJob, ThinkJob } from "../../workers/protocol";
import { ABOUT, FakeWorker, pass, readyPool, useFakeWorkers, worker } from "./fake-worker";

useFakeWorkers();

const JOB = { kind: "solve" } as LongJob;
const stepOf = (id: number) => ({ op: "step", id, job: JOB });

function run(pool: Pool, options: LongJobOptions = {}) {
  return pool.run(JOB, { priority: "review", ...options });
}

function reply(index: number, result: string | null = null) {
  worker(index).reply({ progress: result ? 1 : 0.5, result });
  return pass(0);
}

test("a long job tells its progress, and keeps its worker though another falls idle", async () => {
  const [pool, progress] = [readyPool(2), [] as number[]];
  pool.ask(ABOUT);
  const result = run(pool, { onProgress: (share) => progress.push(share) });
  await reply(0);
  await reply(1);
  await reply(1, "solved");
  expect([await result, progress]).toEqual(["solved", [0.5, 1]]);
  expect([worker(0).received, worker(1).received]).toEqual([[ABOUT], [stepOf(1), stepOf(1)]]);
});

test("play runs between two steps, and the long job waits for its own worker", async () => {
  const pool = readyPool(2);
  run(pool);
  pool.ask(ABOUT);
  pool.ask(ABOUT, { priority: "bot" });
  await reply(0);
  await reply(1);
  expect(worker(1).received).toEqual([ABOUT]);
  await reply(0);
  expect(worker(0).received).toEqual([stepOf(1), ABOUT, stepOf(1)]);
});

test("a second long job waits until the first ends", async () => {
  const pool = readyPool(1);
  run(pool);
  run(pool);
  await reply(0);
  await reply(0, "solved");
  expect(worker(0).received).toEqual([stepOf(1), stepOf(1), stepOf(2)]);
});

test("a more urgent long job goes ahead on the same worker, and the other then goes on", async () => {
  const pool = readyPool(1);
  run(pool);
  run(pool, { priority: "verdict" });
  await reply(0);
  await reply(0);
  await reply(0, "solved");
  expect(worker(0).received).toEqual([stepOf(1), stepOf(2), stepOf(2), stepOf(1)]);
});

test("a verdict waits for the worker that gave the last one, though another is idle", async () => {
  const pool = readyPool(2);
  run(pool, { priority: "verdict" });
  await reply(0, "solved");
  run(pool);
  run(pool, { priority: "verdict" });
  await reply(0);
  expect([worker(0).received, worker(1).received]).toEqual([[1, 2, 3].map(stepOf), []]);
});

test("an expert decides on the worker that thought ahead, though another is idle", async () => {
  const pool = readyPool(2);
  const decision = { op: "decide", difficulty: "expert" } as DecideRequest;
  pool.run({ kind: "think" } as ThinkJob, { priority: "review" });
  pool.ask(decision, { priority: "bot" });
  await reply(0);
  expect([worker(0).received.at(-1), worker(1).received]).toEqual([decision, []]);
  pool.ask(decision, { priority: "bot" });
  expect(worker(1).received).toEqual([decision]);
});

test("a long job is cancelled on its own worker, which then takes the next", async () => {
  const [pool, cancel] = [readyPool(2), new AbortController()];
  run(pool);
  const failure = run(pool, { signal: cancel.signal }).catch((error) => error.name);
  run(pool);
  cancel.abort();
  await pass(0);
  await reply(1);
  await reply(1);
  expect(await failure).toBe("AbortError");
  expect(worker(1).received).toEqual([stepOf(2), { op: "cancel", id: 2 }, stepOf(3)]);
});

test("a long job whose worker dies starts again elsewhere, but only once", async () => {
  const failure = run(readyPool(2)).catch((error) => error.message);
  await reply(0);
  worker(0).die();
  await reply(1);
  expect(worker(1).received).toEqual([stepOf(1), stepOf(1)]);
  worker(1).die();
  expect(await failure).toContain("stopped 2 workers");
  expect(FakeWorker.all.slice(2).flatMap((each) => each.start().received)).toEqual([]);
});
