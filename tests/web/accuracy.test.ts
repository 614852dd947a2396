import { expect, test } from "vitest";
import type { Reviewed } from "../../web/data/ledger/graded";
import { accuracyOf, costliestOf } from "../../web/screens/stats/accuracy";
import { select } from "../../web/ui/hands/filters";
import { sessionsOf } from "../../web/ui/hands/sessions";
import { decision, rowsWith } from "./decisions";

const MINUTE = 60_000;
const trashFolded = decision("preflop:first-in", "fold", { best: 0, evs: [0, -1, -1] });
const trashRaised = decision("preflop:first-in", "raise", {
  best: 0,
  evs: [0, -1, -1],
  fault: "aggressive",
  lossBb: 1,
});
const rightCall = decision("flop:vs-bet", "call");
const wrongFold = (lossBb: number, at = 3): Reviewed => ({
  ...decision("flop:vs-bet", "fold", { evs: [0, lossBb, 0], fault: "folded", lossBb }),
  at,
});
const closeRaise = decision("flop:vs-bet", "raise", { grade: "close", lossBb: 1 });

test.each([
  ["only trivial folds", [trashFolded], null],
  ["folding everything", [...Array(99).fill(trashFolded), wrongFold(5)], 0],
  ["one of two equal values given up", [trashFolded, rightCall, wrongFold(5)], 0.5],
  ["an error that costs more than was at stake", [rightCall, trashRaised], 5 / 6],
  ["a close decision", [closeRaise], 1],
])("the accuracy of %s", (_, decisions, share) => {
  const found = accuracyOf(rowsWith(decisions.map((each) => [each]))).share;
  expect(found).toEqual(share && expect.closeTo(share));
});

test("the costliest decisions are not those of the costliest hands", () => {
  const spread = [wrongFold(3, 1), wrongFold(3, 2), wrongFold(3, 3)];
  const hands = [spread, spread, spread, [wrongFold(4, 7)], [wrongFold(8, 5), wrongFold(6, 9)]];
  expect(costliestOf(rowsWith(hands)).map(({ at, decision }) => [at, decision])).toEqual([
    [4, 5],
    [4, 9],
    [3, 7],
  ]);
});

test("a break of over half an hour ends a session, and a period counts back from now", () => {
  const ago = [40 * 24 * 60, 3 * 24 * 60, 91, 60, 30, 1];
  const now = Date.now();
  const rows = rowsWith(ago.map(() => [])).map((row, n) => ({
    ...row,
    time: now - (ago[n] as number) * MINUTE,
  }));
  expect(sessionsOf(rows).map((session) => session.map(({ at }) => at))).toEqual([
    [3, 4, 5],
    [2],
    [1],
    [0],
  ]);
  const within = (period: string) => select(rows, new URLSearchParams({ period }));
  expect(["day", "week", "month", ""].map((period) => within(period).length)).toEqual([4, 5, 5, 6]);
});
