import { setMaxListeners } from "node:events";
import { expect, test } from "vitest";
import type { DecideRequest } from "../../workers/protocol";
import { HANDS_DEALT_PER_PART } from "../../workers/spread";
import {
  ABOUT,
  equityOf,
  FakeWorker,
  pass,
  readyPool,
  startPoolWithoutTwin,
  useFakeWorkers,
  worker,
} from "./fake-worker";

useFakeWorkers();
// Every part listens to one signal, which Node takes for a leak.
setMaxListeners(0);

const SMALL = equityOf(1000);
const BIG = equityOf((10 * HANDS_DEALT_PER_PART) / SMALL.hands.length);

test("one ready worker takes a small job whole, and the others start for the next", () => {
  const pool = startPoolWithoutTwin();
  worker(0).start();
  pool.spread(SMALL);
  expect(worker(0).received).toEqual([SMALL]);
  expect(FakeWorker.all).toHaveLength(3);
});

test("each ready worker tallies a part, and the job is finished from the sum", async () => {
  const pool = readyPool(2);
  const reply = pool.spread(SMALL);
  worker(1).reply({ tally: [1, 2 ** 40] });
  worker(0).reply({ tally: [10, 20] });
  await pass(0);
  worker(0).reply("finished");
  expect(await reply).toBe("finished");
  expect(worker(1).received).toEqual([{ op: "tally", job: SMALL, part: 1, parts: 2 }]);
  expect(worker(0).received).toEqual([
    { op: "tally", job: SMALL, part: 0, parts: 2 },
    { ...SMALL, tally: [11, 2 ** 40 + 20] },
  ]);
});

test("parts are not added up if one engine had nothing to sample", async () => {
  const job = { op: "decide", difficulty: "expert" } as DecideRequest;
  readyPool(2).spread(job);
  worker(0).reply({ tally: [1, 2] });
  worker(1).reply({ tally: [] });
  await pass(0);
  expect(worker(0).received.at(-1)).toEqual(job);
});

test("a table job waits for one short part of a big budget", () => {
  const pool = readyPool(1);
  pool.spread(BIG, { priority: "review" });
  pool.ask(ABOUT);
  worker(0).reply({ tally: [1] });
  expect(worker(0).received).toEqual([{ op: "tally", job: BIG, part: 0, parts: 10 }, ABOUT]);
});

test("cancelling drops the parts that have not run", async () => {
  const cancel = new AbortController();
  const reply = readyPool(1).spread(BIG, { signal: cancel.signal });
  cancel.abort();
  await expect(reply).rejects.toMatchObject({ name: "AbortError" });
  worker(0).reply({ tally: [1] });
  expect(worker(0).received).toHaveLength(1);
});

test.each([BIG.trials, 1e30, Number.NaN, -1])(
  "a refused budget of %s trials is not tried part by part",
  async (trials) => {
    const reply = readyPool(1).spread(equityOf(trials));
    worker(0).refuse("no");
    await expect(reply).rejects.toThrow("no");
    worker(0).refuse("no");
    expect(worker(0).received.length).toBeLessThanOrEqual(2);
  },
);
