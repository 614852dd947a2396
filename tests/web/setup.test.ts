import { expect, test } from "vitest";
import type { TableRules } from "../../web/data/table";
import { DEFAULT_RULES } from "../../web/game/state";
import { PAYOUTS, payoutOf, rulesOf, withFormat } from "../../web/screens/play/setup-choices";

const CASH: TableRules = {
  ...DEFAULT_RULES,
  depth: 40,
  stakes: { ...DEFAULT_RULES.stakes, smallBlind: 25, bigBlind: 50, ante: 5, straddle: true },
};

test("each format is found as it was left", () => {
  const tournament = { ...withFormat(CASH, "Tournament"), depth: 25 };
  expect(tournament.stakes).toMatchObject({ bigBlind: 20, ante: 2, straddle: false });
  const back = withFormat(tournament, "Cash game");
  expect(rulesOf(back)).toStrictEqual(CASH);
  expect(rulesOf(withFormat(back, "Tournament"))).toStrictEqual(rulesOf(tournament));
});

test("the game goes with you from one format to the other", () => {
  const tournament = withFormat(CASH, "Tournament");
  const stakes = { ...tournament.stakes, structure: "pot-limit" } as const;
  expect(withFormat({ ...tournament, stakes }, "Cash game").stakes.structure).toBe("pot-limit");
});

test("no more are invited than there are seats for", () => {
  expect(rulesOf({ ...CASH, seats: 2, invited: ["owl", "fox"] }).invited).toEqual(["owl"]);
});

test.each([
  [2, [200], [200], [200]],
  [3, [300], [195, 105], [150, 150]],
  [6, [600], [390, 210], [200, 200, 200]],
  [9, [900], [450, 270, 180], [300, 300, 300]],
])("%i seats have these prizes, and somebody wins none", (seats, ...prizes) => {
  const choices = { ...withFormat(CASH, "Tournament"), seats };
  const rules = PAYOUTS.map((payout) => rulesOf({ ...choices, payout }));
  expect(rules.map(({ tournament }) => tournament?.prizes)).toEqual(prizes);
  if (seats > 2) expect(rules.map(payoutOf)).toEqual(PAYOUTS);
});

test("a tournament that was saved without prizes is offered again as winner takes all", () => {
  expect(payoutOf({ ...CASH, tournament: { handsPerLevel: 10 } })).toBe("Winner takes all");
});
