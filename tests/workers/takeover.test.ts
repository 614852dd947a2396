import { expect, test, vi } from "vitest";
import { JOB_SECONDS, STALL_SECONDS } from "../../workers/engine-worker";
import { LONGEST_HEAD_START_MS, LULL_MS, NeedsWebAssembly, startPool } from "../../workers/pool";
import type { DecideRequest } from "../../workers/protocol";
import {
  ABOUT,
  equityOf,
  FakeWorker,
  FOR_PYTHON,
  pass,
  twin,
  useFakeWorkers,
  worker,
} from "./fake-worker";

useFakeWorkers();

function startBoth(workers = 1) {
  const pool = startPool({ workers });
  twin().start();
  for (const each of FakeWorker.all) each.start();
  return pool;
}

test("the twin answers first, and Python starts at its first lull and then takes over", async () => {
  const pool = startPool();
  twin().start();
  await pass((2 * LULL_MS) / 1000);
  for (let job = 0; job < 3; job++) {
    pool.ask(ABOUT);
    await pass((2 * LULL_MS) / 1000);
    twin().reply({});
  }
  expect(FakeWorker.all).toEqual([]);
  expect(pool.status).toMatchObject({ engine: "fallback", python: "loading" });
  await pass(LULL_MS / 1000);
  const begun = pool.ask(ABOUT);
  const waiting = pool.ask(ABOUT);
  worker(0).start().reply("python");
  twin().reply("twin");
  expect([await begun, await waiting]).toEqual(["twin", "python"]);
  expect(pool.status).toMatchObject({ engine: "python", python: "ready" });
});

test("a twin that never starts holds Python back only so long", async () => {
  const reply = startPool().ask(ABOUT);
  await pass(LONGEST_HEAD_START_MS / 1000);
  worker(0).start().reply("python");
  expect(await reply).toBe("python");
});

test("the twin comes back while Python is lost", async () => {
  const pool = startBoth();
  const reply = pool.ask(ABOUT);
  worker(0).die();
  expect(pool.status.engine).toBe("fallback");
  twin().reply("twin");
  expect(await reply).toBe("twin");
  worker(1).start();
  expect(pool.status).toMatchObject({ engine: "python", problem: null });
});

test("a job that killed one Python worker is not given to another", () => {
  startBoth(2).ask(ABOUT);
  worker(0).die();
  expect([worker(1).received, twin().received]).toEqual([[], [ABOUT]]);
});

test("a stalled job goes to the twin, and its slow worker is kept if it answers", async () => {
  const pool = startBoth();
  const reply = pool.ask(ABOUT);
  await pass(STALL_SECONDS);
  twin().reply("twin");
  expect(await reply).toBe("twin");
  expect(pool.status.engine).toBe("fallback");
  worker(0).reply("late");
  await pass(JOB_SECONDS);
  expect(pool.status.engine).toBe("python");
  expect(worker(0).terminated).toBe(false);
});

test("the table does not wait behind a review, which stays with its worker if it hangs", async () => {
  const pool = startBoth();
  pool.ask(equityOf(1), { priority: "review" });
  pool.ask(ABOUT);
  expect(twin().received).toEqual([ABOUT]);
  twin().reply({});
  await pass(STALL_SECONDS);
  expect(twin().received).toEqual([ABOUT]);
});

test("a bot does not wait behind a verdict, unless it needs the solver", () => {
  const pool = startBoth();
  const decide = (difficulty: string, prizes: number[]) =>
    ({ op: "decide", difficulty, observation: { setup: { prizes } } }) as DecideRequest;
  const [expert, hard] = [decide("expert", []), decide("hard", [600])];
  pool.ask(FOR_PYTHON, { priority: "verdict" });
  pool.ask({ op: "tally", job: expert, part: 0, parts: 2 }, { priority: "bot" });
  pool.ask(expert, { priority: "bot" });
  pool.ask(decide("hard", [390, 210]), { priority: "bot" });
  pool.ask(hard, { priority: "bot" });
  twin().reply({});
  expect(twin().received).toEqual([hard]);
});

test("a tap goes to the twin while Python is busy, and only then", () => {
  const pool = startBoth();
  pool.ask(equityOf(1), { priority: "tap" });
  pool.ask(equityOf(2));
  pool.ask(equityOf(3), { priority: "tap" });
  pool.ask(FOR_PYTHON, { priority: "tap" });
  twin().reply({});
  worker(0).reply({});
  expect(worker(0).received).toEqual([equityOf(1), FOR_PYTHON]);
  expect(twin().received).toEqual([equityOf(3)]);
  expect(pool.status.engine).toBe("python");
});

test("a job that one engine fails on is logged and tried on the other, once", async () => {
  const reply = startBoth().ask(ABOUT);
  worker(0).say({ kind: "exception", message: "KeyError" });
  expect(console.error).toHaveBeenCalledWith("The Python engine failed: KeyError");
  twin().say({ kind: "exception", message: "TypeError" });
  await expect(reply).rejects.toThrow("TypeError");
});

test("a job that needs Python starts it, waits for it, and holds up no other job", async () => {
  const pool = startPool();
  twin().start();
  const reply = pool.ask(FOR_PYTHON);
  pool.ask(ABOUT, { priority: "review" });
  twin().reply({});
  expect(twin().received).toEqual([ABOUT]);
  worker(0).start();
  worker(0).reply("python");
  expect(await reply).toBe("python");
});

test("a job that needs Python is refused once Python has given up", async () => {
  const reply = startPool().ask(FOR_PYTHON);
  twin().start();
  worker(0).die();
  worker(1).die();
  await expect(reply).rejects.toBeInstanceOf(NeedsWebAssembly);
  await expect(reply).rejects.toThrow(/needs WebAssembly.*could not start/);
});

test.each([
  ["the address turns Python off", () => startPool({ engine: "fallback" })],
  ["has no WebAssembly", () => vi.stubGlobal("WebAssembly", undefined) && startPool()],
])("no Python starts when %s", async (reason, start) => {
  const pool = start();
  twin().start();
  await expect(pool.ask(FOR_PYTHON)).rejects.toThrow(reason);
  await pass(60);
  expect(pool.status).toMatchObject({ engine: "fallback", python: "unavailable" });
  expect(FakeWorker.all).toEqual([]);
});
