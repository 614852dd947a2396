import { expect, test } from "vitest";
import { answer } from "../../ts_fallback/service";
import type { Answer } from "../../web/data/storage/answer-format";
import { wordsFor } from "../../web/game/chance";
import { cardsOf, duesFor } from "../../web/screens/train/my-ranges/cards";
import {
  chartPlays,
  meanOf,
  NO_PLAYS,
  ownChartOf,
} from "../../web/screens/train/my-ranges/own-chart";
import { readPlays } from "../../web/ui/lab/own-ranges";
import { writePlainRange } from "../../web/ui/lab/range-text";
import { HANDS } from "../../web/ui/parts/starting-hands";
import type { Pool } from "../../workers/pool";
import type { PlaysReply } from "../../workers/protocol";

const pool = {
  ask: async (request: object) => JSON.parse(answer(JSON.stringify(request))).reply,
} as Pick<Pool, "ask">;
const MINUTE = 60_000;

const row = (figures: Record<string, number>, otherwise: number) =>
  HANDS.map((hand) => figures[hand] ?? otherwise);
const RAISES = row({ AA: 1, KK: 1, A5s: 0.35 }, 0);
const SOLVED = {
  chart: { reach: row({}, 1) },
  plays: [
    { play: "fold", chances: RAISES.map((chance) => 1 - chance), values: row({}, 0) },
    { play: "raise", chances: RAISES, values: row({ AA: 900, KK: 600, A5s: 0 }, -40) },
  ],
} as PlaysReply;

const own = async (plays: object) =>
  ownChartOf(SOLVED, await readPlays(pool, { ...NO_PLAYS, ...plays }));
const at = (hand: string) => HANDS.indexOf(hand);

test("a copied chart has the chart's mixes and gives up nothing", async () => {
  const copy = await own(chartPlays(SOLVED));
  expect(copy.mixes[at("A5s")]).toEqual([0.65, 0.35]);
  expect(Math.max(...copy.losses)).toBe(0);
});

test("a hand's loss counts as often as the hand is dealt, and a close hand costs nothing", async () => {
  const { reach, losses } = await own({ raise: "AA, KK:50%, 72o, A5s" });
  expect(meanOf(reach, (square) => losses[square] as number)).toBeCloseTo(
    (6 * 300 + 12 * 40) / 1326,
  );
});

test("a holding that is given over 100% keeps its bolder play", async () => {
  const read = await readPlays(pool, { allIn: "AA:75%", raise: "AA", call: "AA, KK" });
  expect([read.weights.raise.AsAh, read.weights.call.AsAh, read.overlap]).toEqual([
    0.25,
    undefined,
    6,
  ]);
});

test("the drill asks the range and its edge, and a miss comes back first", async () => {
  const range = await own({ raise: "QQ+" });
  const cards = (answers: Answer[], now: number) =>
    cardsOf(range, duesFor("mine", answers), now, wordsFor(1));
  const names = (squares: number[]) => squares.map((square) => HANDS[square]).sort();
  expect(names(cards([], 0).fresh)).toEqual(["AA", "JJ", "KK", "QQ"]);
  expect(names(cards([], 0).fresh.slice(0, 2))).toEqual(["JJ", "QQ"]);
  const given = (hand: string, score: number, range = "mine"): Answer => ({
    id: hand,
    time: 0,
    exercise: "my-ranges",
    score,
    range,
    hand,
  });
  const later = cards([given("JJ", 0), given("QQ", 1), given("KK", 0, "other")], 11 * MINUTE);
  expect([names(later.due), names(later.fresh)]).toEqual([["JJ"], ["AA", "KK"]]);
  expect(later.later.map(({ square }) => square)).toEqual([at("QQ")]);
});

test("a range for other programs has only squares and holdings, and reads back the same", async () => {
  const read = async (raise: string) =>
    (await readPlays(pool, { ...NO_PLAYS, raise })).weights.raise;
  const weights = await read("QQ+, AKs:0.5, AsKs, 76o");
  const text = writePlainRange(weights, []);
  expect(text.split(",").sort()).toEqual(
    ["AA", "KK", "QQ", "76o", "AsKs", "AhKh:0.5", "AdKd:0.5", "AcKc:0.5"].sort(),
  );
  expect(await read(text)).toEqual(weights);
});
