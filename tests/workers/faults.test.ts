import { expect, test, vi } from "vitest";
import { JOBS_TO_CLEAR_RECORD, MOST_REPLACEMENTS } from "../../workers/crew";
import { JOB_SECONDS, START_SILENCE_SECONDS } from "../../workers/engine-worker";
import { startPool } from "../../workers/pool";
import {
  ABOUT,
  FakeWorker,
  pass,
  readyPool,
  startPoolWithoutTwin,
  useFakeWorkers,
  worker,
} from "./fake-worker";

useFakeWorkers();

test("a start that never settles is tried once more, and then every job fails", async () => {
  const pool = startPoolWithoutTwin();
  const waiting = expect(pool.ask(ABOUT)).rejects.toThrow("could not start: no progress");
  await pass(START_SILENCE_SECONDS);
  expect(pool.status.engine).toBe("starting");
  await pass(START_SILENCE_SECONDS);
  await waiting;
  await expect(pool.ask(ABOUT)).rejects.toThrow("could not start");
  expect(pool.status.engine).toBe("failed");
  expect(FakeWorker.all.map(({ terminated }) => terminated)).toEqual([true, true]);
});

test("a slow download that makes progress is not a hang", async () => {
  const pool = startPoolWithoutTwin();
  for (let chunk = 0; chunk < 10; chunk++) {
    await pass(START_SILENCE_SECONDS - 1);
    worker(0).say({ kind: "progress" });
  }
  worker(0).start();
  expect(pool.status).toMatchObject({
    engine: "python",
    problem: expect.not.stringContaining("Python"),
  });
});

test("an idle worker is not a hung one, even after late news of a download", async () => {
  startPoolWithoutTwin().ask(ABOUT);
  worker(0).start().reply({});
  worker(0).say({ kind: "progress" });
  await pass(3600);
  expect(worker(0).terminated).toBe(false);
});

test("a browser that forbids workers fails with its reason", async () => {
  vi.stubGlobal(
    "Worker",
    class {
      constructor() {
        throw new Error("workers are forbidden");
      }
    },
  );
  await expect(startPool().ask(ABOUT)).rejects.toThrow("workers are forbidden");
});

test("when a further worker cannot start, the pool stays as it is", () => {
  const pool = startPoolWithoutTwin();
  worker(0).start();
  pool.ask(ABOUT);
  pool.ask(ABOUT);
  worker(1).die();
  worker(2).die();
  pool.ask(ABOUT);
  expect(FakeWorker.all).toHaveLength(3);
  expect(pool.status).toMatchObject({ engine: "python", workers: 1 });
  expect(pool.status.problem).toContain("out of memory");
});

test.each([
  ["dies", async () => worker(0).die()],
  ["traps", async () => worker(0).say({ kind: "fatal", message: "unreachable" })],
  ["hangs", () => pass(JOB_SECONDS)],
])("when a worker %s, its job moves to another and it is replaced", async (_, fault) => {
  const pool = readyPool(2);
  const reply = pool.ask(ABOUT);
  await fault();
  expect(worker(0).terminated).toBe(true);
  expect(pool.status).toMatchObject({ workers: 1, problem: expect.stringContaining("stopped") });
  worker(0).reply("too late");
  worker(1).reply("retried");
  expect(await reply).toBe("retried");
  worker(2).start();
  expect(pool.status).toMatchObject({ workers: 2, problem: expect.not.stringContaining("Python") });
});

test("a job that kills two workers fails, and the next job is answered", async () => {
  const pool = startPoolWithoutTwin({ workers: 1 });
  const deadly = pool.ask(ABOUT);
  const next = pool.ask(ABOUT);
  worker(0).start().die();
  worker(1).start().die();
  worker(2).start().reply("fine");
  await expect(deadly).rejects.toThrow("stopped 2 workers: out of memory");
  expect(await next).toBe("fine");
});

test("an exception in the engine fails the job and keeps the worker", async () => {
  const reply = startPoolWithoutTwin().ask(ABOUT);
  worker(0).start().say({ kind: "exception", message: "KeyError" });
  await expect(reply).rejects.toThrow("KeyError");
  expect(worker(0).terminated).toBe(false);
});

test("a worker that keeps dying is replaced only so often, and then the pool shrinks", () => {
  const pool = startPoolWithoutTwin({ workers: 2 });
  worker(0).start();
  for (let death = 0; death <= MOST_REPLACEMENTS; death++) worker(-1).start().die();
  for (let job = 0; job < 5; job++) pool.ask(ABOUT);
  expect(FakeWorker.all).toHaveLength(2 + MOST_REPLACEMENTS);
  expect(pool.status).toMatchObject({ engine: "python", workers: 1 });
  expect(pool.status.problem).toContain("stopped");
});

test("rare deaths in a long session do not add up", () => {
  const pool = startPoolWithoutTwin({ workers: 1 });
  for (let death = 0; death < 2 * MOST_REPLACEMENTS; death++) {
    worker(-1).start();
    for (let job = 0; job < JOBS_TO_CLEAR_RECORD; job++) {
      pool.ask(ABOUT);
      worker(-1).reply({});
    }
    worker(-1).die();
  }
  worker(-1).start();
  expect(pool.status.engine).toBe("python");
});
