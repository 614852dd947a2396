import { describe, expect, test } from "vitest";
import order from "../../src/holdem_core/cards/data/hand-order.json";
import { answer } from "../../ts_fallback/service";
import { pack, USUAL_LIMITS, unpack } from "../../web/data/transfer/link";
import { below, wordsFor } from "../../web/game/chance";
import { finePercent } from "../../web/screens/equity/figures";
import { type Asker, measure } from "../../web/screens/equity/measure";
import { gridOf, painted, sizeOf, strongest, writeRange } from "../../web/ui/lab/range-text";
import { HANDS } from "../../web/ui/parts/starting-hands";
import type { Weights } from "../../workers/protocol";

const ask = (request: object) => JSON.parse(answer(JSON.stringify(request))).reply;
const read = (text: string): Weights =>
  ask({ op: "inspect", hands: [text], board: "", dead: "" }).hands[0];

describe("a painted range", () => {
  test.each([
    ["AA,KK,QQ,99,88,77,22", "QQ+, 99-77, 22"],
    ["AK,AQ,A5s,A4s,KQo:.5", "AQ+, A5s-A4s, KQo:0.5"],
    ["AKs,AhKh:0,7c2d", "AKs, AhKh:0, 7c2d"],
    ["any", "random"],
  ])("%s is written %s", (typed, written) => expect(writeRange(read(typed))).toBe(written));

  test("reads back as it was painted", () => {
    const words = wordsFor(1);
    for (let round = 0; round < 20; round += 1) {
      const grid = HANDS.map(() => [0, 0, 1, 1, 1, 0.25][below(6, words)] as number);
      const weights = { ...painted({}, grid), AsKs: 0.000001, "3h2d": 0.5 };
      expect(read(writeRange(weights))).toEqual(weights);
    }
  });

  test("keeps the single holdings of squares that were not touched", () => {
    const weights = read("AhKh,AsKs:0.3,QhJh");
    const grid = gridOf(weights).map((old, square) => (HANDS[square] === "QJs" ? 1 : old));
    expect(painted(weights, grid)).toEqual(read("AhKh,AsKs:0.3,QJs"));
  });

  test("is counted without the cards that lie elsewhere", () => {
    expect(sizeOf(read("AA,AKs:0.5"), ["Ah"])).toEqual({ combos: 4.5, share: 4.5 / 1275 });
  });

  test("can be the strongest share of hands", () => {
    const written = [0, 0.014, 1].map((share) => writeRange(strongest(order, share)));
    expect(written).toEqual(["", "QQ+", "random"]);
  });
});

test("sampling closes in on the true equity until it is as precise as was asked", async () => {
  const pool = { spread: async (request: object) => ask(request) } as Asker;
  const matchup = { hands: ["AhKh", "QsQd"], board: [], dead: [] };
  const means = { canCount: false, signal: new AbortController().signal };
  const steps = [];
  for await (const step of measure(pool, matchup, { effort: 1, stderr: 0.002 }, means)) {
    const [equity = 0, stderr = 0] = [step.equity[0], step.stderr[0]];
    expect(stderr).toBeCloseTo(0.4975 / Math.sqrt(step.trials), 4);
    expect(Math.abs(equity - 0.462145)).toBeLessThan(3 * stderr);
    steps.push(`${step.method} ${step.trials}`);
  }
  expect(steps).toEqual(["sampling 20480", "sampling 40960", "sampled 81920"]);
});

test("a chance is never rounded to certainty", () => {
  expect([0, 1e-6, 0.5, 1 - 1e-6, 1].map(finePercent).join(" ")).toBe(
    "0.00% <0.01% 50.00% >99.99% 100.00%",
  );
});

describe("a link", () => {
  const value = { name: "<b>Zoë</b> 🂡 &#%", actions: ["f", "cbr 30"] };
  const outcome = (text: string) => unpack(text).catch((error) => error.message);

  test("survives a line break and a full stop", async () => {
    const link = await pack(value);
    expect(link).toMatch(/^[\w.-]+$/);
    expect(await unpack(`${link.slice(0, 30)}\n ${link.slice(30)}).`)).toEqual(value);
  });

  test("is known to be cut, wherever it is cut", async () => {
    const link = await pack(value);
    for (let end = 0; end < link.length; end += 1)
      expect(await outcome(link.slice(0, end))).toMatch(/cut short/);
  });

  test("never reads as something else when a character changes", async () => {
    const link = await pack(value);
    for (let at = 0; at < link.length; at += 1) {
      const found = await outcome(
        link.slice(0, at) + (link[at] === "x" ? "y" : "x") + link.slice(at + 1),
      );
      if (typeof found === "string") expect(found).toMatch(/damaged/);
      else expect(found).toEqual(value);
    }
  });

  test("from a later version says so", async () => {
    expect(await outcome("2.anything")).toMatch(/newer version/);
  });

  test("is refused past the limit, coming and going", async () => {
    const noise = Array.from({ length: 1000 }, wordsFor(1));
    await expect(pack(noise)).rejects.toThrow(/at most 4,000 characters/);
    await expect(pack("a".repeat(20_000))).rejects.toThrow(/too much/);
    expect(await outcome(`1.9.${"A".repeat(USUAL_LIMITS.packed)}`)).toMatch(/too much/);
  });
});
