import { expect, test } from "vitest";
import { parseQuery } from "../../web/app/query";
import { CAST, OPPONENT_IDS, STYLE_NAMES } from "../../web/data/cast";
import { below, shuffled, wordsFor } from "../../web/game/chance";
import { DEFAULT_RULES, dealRequest, openTable } from "../../web/game/state";

test("a word that would bias the draw is thrown away", () => {
  const firstBiased = 2 ** 32 - (2 ** 32 % 52);
  const words = [firstBiased, 2 ** 32 - 1, firstBiased - 1];
  expect(below(52, () => words.shift() as number)).toBe(51);
});

test("every order of a shuffle is equally likely", () => {
  const words = wordsFor(1);
  const counts = new Map<string, number>();
  for (let trial = 0; trial < 24_000; trial++) {
    const order = shuffled([..."abcd"], words).join("");
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(24);
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(125);
});

test("a seed repeats the table, which is a plain value", () => {
  const table = openTable(DEFAULT_RULES, 7);
  expect(JSON.parse(JSON.stringify(table))).toEqual({
    ...openTable(DEFAULT_RULES, 7),
    id: table.id,
    place: table.place,
  });
  expect(table.cast).not.toEqual(openTable(DEFAULT_RULES, 8).cast);
  expect(dealRequest(table, null).deck).toEqual({ seed: 7, stream: 1 });
});

test("without a seed each deal is a fresh shuffle, and empty stacks buy in again", () => {
  const table = { ...openTable({ ...DEFAULT_RULES, seats: 3 }, null), stacks: [5, 0, 2995] };
  const { deck, stacks } = dealRequest(table, null);
  expect(new Set(deck as number[]).size).toBe(52);
  expect(deck).not.toEqual(dealRequest(table, null).deck);
  expect(stacks).toEqual([5, 1000, 2995]);
});

test("the cast covers every style", () => {
  expect(new Set(OPPONENT_IDS.map((id) => CAST[id].style))).toEqual(
    new Set(Object.keys(STYLE_NAMES)),
  );
});

test("the query string sets up a table", () => {
  expect(
    parseQuery("?seats=10&difficulty=Hard&seed=0&pace=instant&workers=2&engine=fallback"),
  ).toEqual({
    practice: {
      address: "seats=10&difficulty=hard&seed=0",
      rules: { ...DEFAULT_RULES, seats: 10, difficulty: "hard" },
      seed: 0,
    },
    pace: "instant",
    workers: 2,
    engine: "fallback",
    problems: [],
  });
});

test.each([
  "seats=11",
  "seats=2.5",
  "seats=",
  "seed=-1",
  "seed=4294967296",
  "workers=0",
  "pace=slow",
  "engine=c",
  "difficulty=toString",
])("%s is reported and ignored", (pair) => {
  expect(parseQuery(`?${pair}`)).toEqual({
    ...parseQuery(""),
    problems: [expect.stringContaining(pair)],
  });
});
