import { expect, test } from "vitest";
import type { FinishedHand } from "../../web/data/finished-hand";
import { appendHand, emptyBlock, gradeHand, rowsOf } from "../../web/data/ledger/blocks";
import { isGraded, leaksOf, rateOf } from "../../web/screens/stats/figures";
import { select } from "../../web/ui/hands/filters";
import { leakIn } from "../../web/ui/hands/leaks";
import { likelyRange } from "../../web/ui/hands/statistics";
import { capitalised } from "../../web/ui/parts/wording";
import { decision } from "./decisions";

const call = (lossBb: number) =>
  decision("river:vs-bet", "call", { fault: "called", lossBb, best: 0 });
const fold = (lossBb: number) =>
  decision("flop:vs-raise", "fold", { grade: "blunder", fault: "folded", lossBb });
const close = decision("turn:no-bet", "call", { grade: "close", lossBb: 50 });

const block = emptyBlock();
block.ids.push("a", "b", "c", "d", "e");
block.time.set([3, 1, 2, 4, 5]);
gradeHand(block, 0, [call(1), call(2), close]);
gradeHand(block, 1, [fold(9), call(4)]);
gradeHand(block, 2, [close]);
gradeHand(block, 3, "refused");
const rows = rowsOf([block]);

test.each([
  ["", "edacb"],
  ["grade=faulty&sort=loss", "ba"],
  ["grade=blunder", "b"],
  ["grade=ungraded", "e"],
  ["leak=folded:flop:vs-raise", "b"],
  ["leak=folded%3AFlop%2C+facing+a+raise", "b"],
  ["leak=called:River, facing a bet", "ab"],
  ["leak=constructor", ""],
  ["starred=yes", "c"],
  ["grade=constructor", "edacb"],
])("the filters %j leave %s", (query, ids) => {
  const kept = select(rows, new URLSearchParams(query), { stars: new Set("c") });
  expect(kept.map(({ at }) => block.ids[at]).join("")).toBe(ids);
});

test("only faults cost, and only graded hands share the cost", () => {
  expect(rateOf(rows.filter(isGraded), "loss").per100).toBeCloseTo(1600 / 3);
  expect(leaksOf(rows)).toEqual([
    { leak: "folded:flop:vs-raise", loss: 9, hands: 1 },
    { leak: "called:river:vs-bet", loss: 7, hands: 2 },
  ]);
});

test.each([
  ["first in", "preflop:first-in"],
  ["against limpers", "preflop:limped"],
  ["facing a re-raise", "preflop:vs-reraise"],
  ["with the initiative", "flop:initiative"],
  ["with no bet yet", "turn:no-bet"],
  ["facing a bet", "turn:vs-bet"],
  ["facing a raise", "river:vs-raise"],
])("a leak that version 0.1.0 called %j keeps its address", (words, key) => {
  const situation = `${capitalised(key.slice(0, key.indexOf(":")))}, ${words}`;
  expect(leakIn(new URLSearchParams({ leak: `size:${situation}` }))).toBe(`size:${key}`);
});

test("a hand graded again keeps only its new faults", () => {
  const regraded = structuredClone(block);
  gradeHand(regraded, 0, [close, fold(1)]);
  expect(leaksOf(rowsOf([regraded]))).toEqual([
    { leak: "folded:flop:vs-raise", loss: 10, hands: 2 },
    { leak: "called:river:vs-bet", loss: 4, hands: 1 },
  ]);
  expect(regraded.loss[0]).toBe(1);
});

test("an all-in that was lost is paid its share, less its share of the rake", () => {
  const record = { setup: { bigBlind: 2 }, holes: [["As", "Ah"]] };
  const result = { net: [-100] };
  const hand = { id: "a", you: 0, players: [{}], record, result, source: { rake: 10 } };
  const players = [{ position: "bb" as const, paid: 100, counts: [], chances: [] }];
  const raked = emptyBlock();
  const summary = { pot: 200, raises: 1, board: [], players, expected: [60] };
  appendHand(raked, hand as FinishedHand, summary);
  expect([raked.net[0], raked.expected[0]]).toEqual([-50, 26]);
});

test("a share has Wilson's interval", () => {
  expect(likelyRange(20, 100).map((bound) => bound.toFixed(1))).toEqual(["13.3", "28.9"]);
});
