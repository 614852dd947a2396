import { expect, test } from "vitest";
import { amountAt, SLIDER_STOPS, stepped, stopOf } from "../../web/ui/dock/slider-scale";
import { potLabels } from "../../web/ui/felt/chips";
import {
  formatAmount,
  formatBlinds,
  formatBrief,
  formatNumber,
  parseAmount,
  type Units,
} from "../../web/ui/parts/amounts";
import { sentence } from "../../web/ui/parts/wording";
import type { MadeHand } from "../../workers/protocol";

const CHIPS: Units = { unit: "chips", bigBlind: 10 };
const BLINDS: Units = { unit: "big-blinds", bigBlind: 100 };
const RANGE: [number, number] = [20, 2000];

test.each([
  ["37", 37],
  [" 37 ", 37],
  ["1,250", 1250],
  ["1\u00a0250", 1250],
  ["３７", 37],
  ["1.250", 1250],
  ["1,250.0", 1250],
  ["1.250,0", 1250],
  ["40.0", 40],
  ["40,", 40],
  ["7,5bb", 75],
  ["2.5 BB", 25],
  ["20", 20],
  ["2000", 2000],
])("%j is %i chips", (text, chips) => {
  expect(parseAmount(text, RANGE, CHIPS)).toEqual({ chips });
});

test.each([
  ["19", "Too little"],
  ["2001", "Too much"],
  ["9".repeat(400), "Too much"],
  ["37.5", "Whole chips"],
  ["37,5", "Whole chips"],
  ["2,5", "Too little"],
  ["20,000", "Too much"],
  ["20.000", "Too much"],
  ["1,2,5", "Type"],
  ["1,250,5", "Type"],
  ["2 5", "Type"],
  [",", "Type"],
  ["", "Type"],
  ["-40", "Type"],
  ["1e2", "Type"],
  ["lots", "Type"],
])("%j is refused with the legal range", (text, cause) => {
  expect(parseAmount(text, RANGE, CHIPS)).toEqual({
    problem: expect.stringMatching(`^${cause}.* 20 to 2,000`),
  });
});

test.each([
  ["7,5", 1500],
  ["7.5", 1500],
  ["7,25", 1450],
  [",5", 100],
  ["0,125", 25],
  ["2.125", 425],
  ["1,500", 300_000],
  ["1 500,5", 300_100],
  ["1.500,5", 300_100],
])("%j big blinds of 200 are %i chips", (text, chips) => {
  expect(parseAmount(text, [1, 1e6], { ...BLINDS, bigBlind: 200 })).toEqual({ chips });
});

test.each(["6.67", "6,67", "6,67 bb"])("%j, an end of the range as shown, is that end", (text) => {
  expect(parseAmount(text, [300, 1000], { ...BLINDS, bigBlind: 150 })).toEqual({ chips: 1000 });
});

test.each([CHIPS, BLINDS])("every legal amount survives the field in $unit", (units) => {
  for (let chips = RANGE[0]; chips <= RANGE[1]; chips++) {
    expect(parseAmount(formatNumber(chips, units), RANGE, units)).toEqual({ chips });
  }
});

test("only big blinds on the felt are rounded", () => {
  expect(formatAmount(27665, BLINDS)).toBe("276.65\u00a0bb");
  expect(formatBrief(27665, BLINDS)).toBe("277\u00a0bb");
  expect(formatBrief(1234, BLINDS)).toBe("12.3\u00a0bb");
  expect(formatBrief(27665, CHIPS)).toBe("27,665");
});

test("the slider spans the range and is finest at the small end", () => {
  const amounts = Array.from({ length: SLIDER_STOPS + 1 }, (_, stop) => amountAt(stop, RANGE));
  expect([amounts[0], amounts[SLIDER_STOPS / 2], amounts.at(-1)]).toEqual([20, 200, 2000]);
  expect(amounts).toEqual(expect.arrayContaining([21, 22, 23, 24, 25, 37]));
  for (const amount of amounts) expect(amountAt(stopOf(amount, RANGE), RANGE)).toBe(amount);
});

test("steppers land on whole steps and stop at the ends", () => {
  expect([37, 40, 1995].map((amount) => stepped(amount, 1, 10, RANGE))).toEqual([40, 50, 2000]);
  expect([37, 40, 20].map((amount) => stepped(amount, -1, 10, RANGE))).toEqual([30, 30, 20]);
});

test("pots that do not fit share the last label", () => {
  const pots = [50, 40, 30, 20, 10].map((amount) => ({ amount, players: [] }));
  expect(potLabels({ pots, total: 150 })).toEqual([
    ["Main", 50],
    ["Side 1", 40],
    ["Side 2", 30],
    ["Side 3–4", 30],
  ]);
  expect(potLabels({ pots: pots.slice(0, 2), total: 95 })).toEqual([
    ["Total", 95],
    ["Main", 50],
    ["Side 1", 40],
  ]);
});

test("an imported hand's cents are written as money, unless big blinds are chosen", () => {
  const cents = { bigBlind: 25, money: { currency: "USD", chipsPerUnit: 100 } };
  expect(formatAmount(150, { ...cents, unit: "chips" })).toBe("$1.50");
  expect(formatAmount(150, { ...cents, unit: "big-blinds" })).toBe("6\u00a0bb");
  expect(parseAmount("1.5", [50, 2500], { ...cents, unit: "chips" })).toEqual({ chips: 150 });
});

test("blinds from a thousand up are short, and exact at every level", () => {
  const written = [100, 1500, 3000, 15_000].map((bigBlind) =>
    formatBlinds({ smallBlind: bigBlind / 2, bigBlind }),
  );
  expect(written).toEqual(["50/100", "750/1.5K", "1.5K/3K", "7.5K/15K"]);
});

test("the brackets hold a pot's size, and a share stands before it", () => {
  const aces = { category: "pair", ranks: ["A"] } satisfies MadeHand;
  const log = [
    { kind: "win", player: 0, amount: 887, pot: 0, hand: aces },
    { kind: "win", player: 1, amount: 886, pot: 0, hand: aces },
    { kind: "win", player: 1, amount: 40, pot: 1, hand: null },
  ] as const;
  expect(log.map((win) => sentence(win, [...log], ["you", "owl"], CHIPS))).toEqual([
    "You win 887 of the main pot (1,773) with a pair of aces",
    "Sage wins 886 of the main pot (1,773) with a pair of aces",
    "Sage wins side pot 1 (40)",
  ]);
});
