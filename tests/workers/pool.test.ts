import { expect, test } from "vitest";
import { EngineRefusal } from "../../workers/pool";
import {
  ABOUT,
  equityOf,
  FakeWorker,
  startPoolWithoutTwin,
  useFakeWorkers,
  worker,
} from "./fake-worker";

useFakeWorkers();

test("a job asked during the start is answered once a worker is ready", async () => {
  const reply = startPoolWithoutTwin().ask(ABOUT);
  expect(worker(0).received).toEqual([]);
  worker(0).start().reply({ runtime: "fake" });
  expect(worker(0).received).toEqual([ABOUT]);
  expect(await reply).toEqual({ runtime: "fake" });
});

test("a refusal rejects with its kind and message", async () => {
  const reply = startPoolWithoutTwin().ask(ABOUT);
  worker(0).start().refuse("Ah appears twice");
  await expect(reply).rejects.toBeInstanceOf(EngineRefusal);
  await expect(reply).rejects.toMatchObject({
    message: "Ah appears twice",
    refusal: { kind: "invalid-input" },
  });
});

test("the first worker starts alone, and others start only for jobs that wait", () => {
  const pool = startPoolWithoutTwin();
  pool.ask(ABOUT);
  pool.ask(ABOUT);
  expect(FakeWorker.all).toHaveLength(1);
  worker(0).start();
  expect(FakeWorker.all).toHaveLength(2);
  for (let job = 0; job < 9; job++) pool.ask(ABOUT);
  expect(FakeWorker.all).toHaveLength(3);
});

test("jobs that come one at a time need one worker", () => {
  const pool = startPoolWithoutTwin();
  worker(0).start();
  for (let job = 0; job < 5; job++) {
    pool.ask(ABOUT);
    worker(0).reply({});
  }
  expect(FakeWorker.all).toHaveLength(1);
});

test("workers that are asked for start at once, and subscribers hear of each", () => {
  const pool = startPoolWithoutTwin({ workers: 5 });
  expect(FakeWorker.all).toHaveLength(5);
  const heard: string[] = [];
  const stop = pool.subscribe(({ engine, workers }) => heard.push(`${engine} ${workers}`));
  pool.ask(ABOUT);
  worker(0).start().reply({});
  worker(1).start();
  stop();
  worker(2).start();
  expect(heard).toEqual(["starting 0", "python 1", "python 2"]);
  expect(pool.status.workers).toBe(3);
});

test("the table goes before bots, bots before review, and equals in order", () => {
  const pool = startPoolWithoutTwin({ workers: 1 });
  pool.ask(equityOf(4), { priority: "review" });
  pool.ask(equityOf(2), { priority: "bot" });
  pool.ask(equityOf(3), { priority: "bot" });
  pool.ask(equityOf(1));
  worker(0).start();
  for (let job = 0; job < 4; job++) worker(0).reply({});
  expect(worker(0).received).toEqual([1, 2, 3, 4].map(equityOf));
});

test("a job cancelled before its turn is never sent", async () => {
  const pool = startPoolWithoutTwin();
  const cancel = new AbortController();
  const waiting = pool.ask(ABOUT, { signal: cancel.signal });
  cancel.abort();
  const late = pool.ask(ABOUT, { signal: cancel.signal });
  worker(0).start();
  await expect(waiting).rejects.toMatchObject({ name: "AbortError" });
  await expect(late).rejects.toMatchObject({ name: "AbortError" });
  expect(worker(0).received).toEqual([]);
});

test("a running job is cancelled at once, and its answer reaches no other job", async () => {
  const pool = startPoolWithoutTwin({ workers: 1 });
  worker(0).start();
  const cancel = new AbortController();
  const running = pool.ask(ABOUT, { signal: cancel.signal });
  const next = pool.ask(ABOUT);
  cancel.abort();
  await expect(running).rejects.toMatchObject({ name: "AbortError" });
  worker(0).reply("first");
  worker(0).reply("second");
  expect(await next).toBe("second");
});
