import { expect, test } from "vitest";
import { CAST } from "../../web/data/cast";
import type { FinishedHand } from "../../web/data/finished-hand";
import { stylesLike } from "../../web/screens/opponents/likeness";
import { tableLike } from "../../web/screens/opponents/profile";

function handWith(stacks: number[], you: number | null = 0): FinishedHand {
  return { you, record: { setup: { stacks, bigBlind: 10, structure: "pot-limit" } } } as never;
}

test("the table has the hand's seats and game, and a regular of each player's style", () => {
  expect(tableLike(handWith([1000, 50, 50, 50]), [null, "maniac", "nit"])).toMatchObject({
    seats: 4,
    stakes: { structure: "pot-limit" },
    depth: 100,
    invited: ["bull", "rabbit", "owl"],
  });
});

test.each([
  [10, 10],
  [280, 20],
  [290, 40],
  [640, 100],
  [90_000, 200],
])("your stack of %i chips is nearest to %i big blinds", (stack, depth) => {
  expect(tableLike(handWith([1000, stack], 1), [null]).depth).toBe(depth);
});

test("nobody sits twice: once a style's regulars are seated, the nearest other sits", () => {
  const { invited } = tableLike(handWith(Array(10).fill(1000)), Array(9).fill("nit"));
  expect(new Set(invited).size).toBe(9);
  expect(invited.slice(0, 2).map((id) => CAST[id].style)).toEqual(["nit", stylesLike("nit")[1]]);
});

test("a hand that you only watched leaves you a seat, at the cost of a player with no style", () => {
  const { seats, invited } = tableLike(handWith([400, 400, 400], null), [null, "nit", "maniac"]);
  expect([seats, invited]).toEqual([3, ["rabbit", "bull"]]);
});
