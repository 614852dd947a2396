import { expect, test } from "vitest";
import type { TableRules } from "../../web/data/table";
import { DEFAULT_RULES } from "../../web/game/state";
import { rulesOf, withFormat } from "../../web/screens/play/setup-choices";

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
