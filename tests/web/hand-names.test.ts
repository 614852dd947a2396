import { expect, test } from "vitest";
import { briefHandName, handName, handNameWithArticle } from "../../web/ui/parts/hand-names";
import type { HandCategory, Rank } from "../../workers/protocol";

test.each<[HandCategory, string, string, string]>([
  ["high-card", "5", "five high", "five high"],
  ["pair", "6", "a pair of sixes", "pair of sixes"],
  ["two-pair", "A9", "two pair, aces and nines", "two pair"],
  ["trips", "T", "three of a kind, tens", "three of a kind"],
  ["straight", "5", "a straight, five high", "straight"],
  ["flush", "A", "a flush, ace high", "flush"],
  ["full-house", "2K", "a full house, twos full of kings", "full house"],
  ["quads", "J", "four of a kind, jacks", "four of a kind"],
  ["straight-flush", "Q", "a straight flush, queen high", "straight flush"],
  ["straight-flush", "A", "a royal flush", "royal flush"],
])("%s of %s is %j", (category, ranks, whole, brief) => {
  const hand = { category, ranks: [...ranks] as Rank[] };
  expect([handNameWithArticle(hand), briefHandName(hand)]).toEqual([whole, brief]);
});

test("a kicker that decides is named", () => {
  const name = handName({ category: "pair", ranks: ["A"], kicker: "K" });
  expect(name).toBe("pair of aces, king kicker");
});
