import { expect, test } from "vitest";
import type { Pool } from "../../workers/pool";
import {
  ABOUT,
  equityOf,
  FakeWorker,
  pass,
  readyPool,
  useFakeWorkers,
  worker,
} from "./fake-worker";

useFakeWorkers();

const [ONE, OTHER] = [equityOf(1), equityOf(2)];

function series(pool: Pool, request: typeof ONE, signal?: AbortSignal) {
  return pool.repeat(request, (reply: unknown) => reply === "last", { priority: "review", signal });
}

function reply(index: number, text = "more") {
  worker(index).reply(text);
  return pass(0);
}

test("a series stays on its worker though an earlier one falls idle", async () => {
  const pool = readyPool(2);
  pool.ask(ABOUT);
  const last = series(pool, ONE);
  await reply(0);
  await reply(1);
  await reply(1, "last");
  expect(await last).toBe("last");
  expect([worker(0).received, worker(1).received]).toEqual([[ABOUT], [ONE, ONE]]);
});

test("play runs between two slices, and the series waits for its own worker", async () => {
  const pool = readyPool(2);
  series(pool, ONE);
  pool.ask(ABOUT);
  pool.ask(ABOUT, { priority: "bot" });
  await reply(0);
  await reply(1);
  expect(worker(1).received).toEqual([ABOUT]);
  await reply(0);
  expect(worker(0).received).toEqual([ONE, ABOUT, ONE]);
});

test("a second series waits until the first ends", async () => {
  const pool = readyPool(1);
  series(pool, ONE);
  series(pool, OTHER);
  await reply(0);
  await reply(0, "last");
  expect(worker(0).received).toEqual([ONE, ONE, OTHER]);
});

test("a cancelled series is abandoned on its own worker, which then takes the next", async () => {
  const [pool, cancel] = [readyPool(2), new AbortController()];
  series(pool, equityOf(3));
  const failure = series(pool, ONE, cancel.signal).catch((error) => error.name);
  series(pool, OTHER);
  cancel.abort();
  await pass(0);
  await reply(1);
  await reply(1);
  expect(await failure).toBe("AbortError");
  expect(worker(1).received).toEqual([ONE, { op: "abandon" }, OTHER]);
});

test("a series whose worker dies goes on elsewhere, but only once", async () => {
  const failure = series(readyPool(2), ONE).catch((error) => error.message);
  await reply(0);
  worker(0).die();
  await reply(1);
  expect(worker(1).received).toEqual([ONE, ONE]);
  worker(1).die();
  expect(await failure).toContain("stopped 2 workers");
  expect(FakeWorker.all.slice(2).flatMap((each) => each.start().received)).toEqual([]);
});
