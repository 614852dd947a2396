import { expect, test } from "vitest";
import {
  LEAST_HANDS,
  type Observed,
  stylesByLikeness,
  stylesLike,
  suggestedStyle,
} from "../../web/screens/opponents/likeness";
import profiles from "../../web/screens/opponents/style-profiles.json";
import professionals from "../../web/screens/stats/professionals.json";
import { STATISTICS, type Style } from "../../workers/protocol";

const STYLES = Object.keys(profiles[6]) as Style[];
const CHANCES_A_HAND = [1.0, 1.0, 0.42, 0.03, 0.07, 0.2, 0.17, 0.05];

/** Statistics left off the end have had no chances. */
function player(percentages: number[], hands: number, meanPlayers = 6): Observed {
  const chances = CHANCES_A_HAND.map((share, at) =>
    at < percentages.length ? Math.round(share * hands) : 0,
  );
  const counts = chances.map((outOf, at) => Math.round((outOf * (percentages[at] ?? 0)) / 100));
  return { counts, chances, hands, meanPlayers };
}

test.each(Object.entries(profiles))(
  "each style is known by its profile at %s seats",
  (seats, table) => {
    expect(STYLES.map((style) => table[style].length)).toEqual(Array(8).fill(STATISTICS.length));
    const found = STYLES.map((style) => suggestedStyle(player(table[style], 5000, Number(seats))));
    expect(found).toEqual(STYLES);
  },
);

test.each([
  ["calling-station", [70, 5, 2, 30, 50, 50, 35, 48]],
  ["calling-station", [70, 5]],
  ["calling-station", [42, 10, 3, 40, 55, 48, 34, 47]],
  ["nit", [8, 6, 2, 60, 70, 65, 28, 55]],
  ["nit", [8, 2, 1, 50, 45, 45, 36, 60]],
  ["nit", [0, 0]],
  ["maniac", [95, 85, 60, 10, 100, 95, 50, 35]],
  ["loose-aggressive", [34, 28, 12, 55, 70, 76, 27, 48]],
])("a person who matches no bot is %s with %j", (style, percentages) => {
  expect(suggestedStyle(player(percentages, 1000))).toBe(style);
});

test("the professionals are balanced", () => {
  const percentages = STATISTICS.map((name) => professionals.all[name]);
  expect(suggestedStyle(player(percentages, 10_000))).toBe("balanced");
});

test("even a plain case waits for the least hands", () => {
  expect(suggestedStyle(player(profiles[6].maniac, LEAST_HANDS - 1))).toBeNull();
  expect(suggestedStyle(player(profiles[6].maniac, LEAST_HANDS))).toBe("maniac");
});

test("a player between two styles needs a larger sample", () => {
  const between = [41, 33, 18, 53, 82, 83, 29, 46];
  expect(stylesByLikeness(player(between, 100))[0]).toBe("loose-aggressive");
  expect(suggestedStyle(player(between, 100))).toBeNull();
  expect(suggestedStyle(player(between, 5000))).toBe("loose-aggressive");
});

test("a tie between styles that play alike does not hold a suggestion back", () => {
  const tie = player([23.5, 14.7, 5, 53, 43, 50, 37, 59], 1000);
  expect(["pot-controller", "trapper"]).toContain(suggestedStyle(tie));
});

test("a statistic with few chances counts for little", () => {
  const observed = player(profiles[6].balanced, 1000);
  const neverBets = (chances: number) =>
    stylesByLikeness({
      ...observed,
      counts: observed.counts.with(4, 0),
      chances: observed.chances.with(4, chances),
    })[0];
  expect(neverBets(1)).toBe("balanced");
  expect(neverBets(200)).not.toBe("balanced");
});

test("the same figures mean another style at another table", () => {
  const at = (players: number) => stylesByLikeness(player([22, 17, 8], 1000, players))[0];
  expect([2, 6, 9, 10].map(at)).toEqual([
    "nit",
    "balanced",
    "loose-aggressive",
    "loose-aggressive",
  ]);
});

test("a table between those measured is read as between them", () => {
  const at = (players: number) => stylesByLikeness(player([58, 45, 22], 1000, players))[0];
  expect([2, 3, 4].map(at)).toEqual(["tight-aggressive", "loose-aggressive", "maniac"]);
});

test("without any chances there is an order, and no suggestion", () => {
  expect(stylesByLikeness(player([], 0, Number.NaN)).toSorted()).toEqual(STYLES.toSorted());
  expect(suggestedStyle(player([], 500))).toBeNull();
});

test("the styles like a style start with itself, and go on to its neighbour", () => {
  expect(STYLES.map((style) => stylesLike(style)[0])).toEqual(STYLES);
  expect(stylesLike("trapper")[1]).toBe("pot-controller");
  expect(stylesLike("maniac")[1]).toBe("loose-aggressive");
  expect(stylesLike("nit").at(-1)).toBe("maniac");
});
