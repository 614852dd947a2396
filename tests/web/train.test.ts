import { expect, test } from "vitest";
import { emptyBlock, gradeHand } from "../../web/data/ledger/blocks";
import type { Answer } from "../../web/data/storage/answer-format";
import { compare } from "../../web/screens/train/range-score";
import { agendaOf, keyOf, scheduleOf } from "../../web/screens/train/schedule";
import { decision } from "./decisions";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

function answer(hand: string, time: number, score: number): Answer {
  return { id: `${hand} ${time}`, exercise: "puzzles", hand, at: 3, time, score };
}

function dueAfter(answers: Answer[]): number {
  return scheduleOf(answers).get(keyOf({ hand: "a", at: 3 }))?.due ?? Number.NaN;
}

test("solving lengthens the wait, and a miss brings the puzzle back in ten minutes", () => {
  const once = dueAfter([answer("a", 0, 1)]);
  const solved = [answer("a", 0, 1), answer("a", once, 1)];
  const twice = dueAfter(solved);
  expect(once).toBeGreaterThanOrEqual(DAY);
  expect(twice - once).toBeGreaterThan(2 * once);
  expect(dueAfter([answer("a", 0, 0)])).toBe(10 * MINUTE);
  expect(dueAfter([...solved, answer("a", twice, 0)])).toBe(twice + 10 * MINUTE);
});

test("two devices' answers give one schedule, in any order and however often repeated", () => {
  const [first, second, third] = [answer("a", 0, 0), answer("a", DAY, 1), answer("a", 5 * DAY, 1)];
  expect(dueAfter([third, first, third, second])).toBe(dueAfter([first, second, third]));
  expect(dueAfter([first, third])).not.toBe(dueAfter([first, second, third]));
});

test("the agenda holds faults, and tried puzzles that the coach has not cleared", () => {
  const block = emptyBlock();
  const fault = (lossBb: number) => decision("flop:vs-bet", "fold", { fault: "folded", lossBb });
  block.ids.push("cheap", "dear", "missed", "solved", "cleared", "ungraded");
  for (const [at, loss] of [1, 9, 5, 5].entries()) gradeHand(block, at, [fault(loss)]);
  gradeHand(block, 4, [decision("flop:vs-bet", "fold", { grade: "close" })]);
  const missed = ["ungraded", "missed", "cleared", "gone"].map((hand, n) => answer(hand, n, 0));
  const agenda = agendaOf([block], scheduleOf([...missed, answer("solved", 0, 1)]), 60 * MINUTE);
  expect(
    [agenda.due, agenda.fresh, agenda.later].map((list) => list.map(({ hand }) => hand)),
  ).toEqual([["ungraded", "missed"], ["dear", "cheap"], ["solved"]]);
});

test.each([
  { painted: [0.5, 0.25, 0, 1], overlap: 1, covered: 1 },
  { painted: [1, 0, 0, 0], overlap: 0.5, covered: 0.5 },
  { painted: [1, 1, 1, 1], overlap: 6 / 22 + 0.5, covered: 1 },
  { painted: [0, 0, 1, 0], overlap: 0, covered: 0 },
  { painted: [0, 0, 0, 0], overlap: 0, covered: 0 },
])("a painting is scored by holdings: $painted", ({ painted, overlap, covered }) => {
  const found = compare(painted, [1, 0.5, 0, 0], [6, 12, 4, 0]);
  expect(found.overlap).toBeCloseTo(overlap);
  expect(found.covered).toBeCloseTo(covered);
});
