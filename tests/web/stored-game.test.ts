import { expect, test } from "vitest";
import { type FinishedHand, isTournamentHand } from "../../web/data/finished-hand";

test.each([
  [{ event: "" }, false],
  [{ event: "Friday home cash game" }, false],
  [{ event: "WSOP cash game" }, false],
  [{ event: "High Stakes Poker", currency: "USD" }, false],
  [{ event: "Friday", chipsPerUnit: 100 }, false],
  [{ event: "Friday", rake: 3 }, false],
  [{ event: "Friday" }, true],
  [{ event: "Tournament #5, Cash Grab - Level II" }, true],
  [{ event: "2023 World Series of Poker Event #43", currency: "USD" }, true],
  [{ event: "Friday", isTournament: false }, false],
  [{ event: "", isTournament: true }, true],
])("a hand stored with %j is a tournament's: %s", (said, expected) => {
  const source = { currency: "", chipsPerUnit: 1, rake: 0, ...said };
  expect(isTournamentHand({ table: null, source } as FinishedHand)).toBe(expected);
});
