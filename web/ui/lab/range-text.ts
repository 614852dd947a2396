/** From weights by holding to the grid and to text. The engine reads text. */

import type { Card, Weights } from "../../../workers/protocol";
import { DECK } from "../parts/deck";
import { HANDS, RANKS, SIDE, squareOf } from "../parts/starting-hands";

const SUITS_DOWNWARD = "shdc";
const decimals = new Intl.NumberFormat("en-US", { maximumFractionDigits: 9 });

const height = (card: Card) =>
  RANKS.indexOf(card.charAt(0)) * SUITS_DOWNWARD.length + SUITS_DOWNWARD.indexOf(card.charAt(1));

/** The holdings of each square. */
const MEMBERS = HANDS.map((): string[] => []);
for (const high of DECK) {
  for (const low of DECK) {
    if (height(high) < height(low)) MEMBERS[squareOf([high, low])]?.push(high + low);
  }
}

function cardsOf(holding: string): Card[] {
  return [holding.slice(0, 2), holding.slice(2)];
}

/** The two cards of a range that has nothing else. Otherwise empty. */
export function certainCards(weights: Weights): Card[] {
  const [only, other] = Object.keys(weights);
  return only && !other ? cardsOf(only) : [];
}

function possible(holdings: string[], known: Card[]): string[] {
  return holdings.filter((holding) => !cardsOf(holding).some((card) => known.includes(card)));
}

function total(weights: Weights, holdings: string[]): number {
  return holdings.reduce((sum, holding) => sum + (weights[holding] ?? 0), 0);
}

/** The weight of the holdings that `known` cards leave, and its share of all that they leave. */
export function sizeOf(weights: Weights, known: Card[]): { combos: number; share: number } {
  const holdings = possible(MEMBERS.flat(), known);
  const combos = total(weights, holdings);
  return { combos, share: combos / holdings.length };
}

export function gridOf(weights: Weights): number[] {
  return MEMBERS.map((holdings) => total(weights, holdings) / holdings.length);
}

/** Squares that `grid` leaves as they were keep their single holdings. */
export function painted(weights: Weights, grid: number[]): Weights {
  const before = gridOf(weights);
  const entries = MEMBERS.flatMap((holdings, square) =>
    holdings.map((each) => [each, grid[square] === before[square] ? weights[each] : grid[square]]),
  );
  return Object.fromEntries(entries.filter(([, weight]) => weight));
}

function term(hands: string, weight: number): string {
  return weight === 1 ? hands : `${hands}:${decimals.format(weight)}`;
}

function commonest(weights: number[]): number {
  const count = (weight: number) => weights.filter((other) => other === weight).length;
  return [...weights].sort((a, b) => count(b) - count(a) || a - b)[0] ?? 0;
}

/** Neighbours of equal weight along a line of squares become one term. */
function runs(line: number[], usual: number[]): string[] {
  const weights = line.map((square) => usual[square] ?? 0);
  const name = (place: number) => HANDS[line[place] as number] as string;
  return weights.flatMap((weight, first) => {
    if (weight === 0 || weight === weights[first - 1]) return [];
    let last = first;
    while (weights[last + 1] === weight) last += 1;
    if (last === first) return [term(name(first), weight)];
    return [term(first === 0 ? `${name(last)}+` : `${name(first)}-${name(last)}`, weight)];
  });
}

function unpaired(top: number, usual: number[]): string[] {
  const kickers = [...RANKS.keys()].slice(top + 1);
  const along = (square: (kicker: number) => number) => runs(kickers.map(square), usual);
  const suited = along((kicker) => top * SIDE + kicker);
  const offsuit = along((kicker) => kicker * SIDE + top);
  return [
    ...suited.map((run) =>
      offsuit.includes(run.replaceAll("s", "o")) ? run.replaceAll("s", "") : run,
    ),
    ...offsuit.filter((run) => !suited.includes(run.replaceAll("o", "s"))),
  ];
}

/** Whole squares first, then the holdings that differ. Those with a `known` card do not matter. */
export function writeRange(weights: Weights, known: Card[] = []): string {
  const squares = MEMBERS.map((holdings) => possible(holdings, known));
  const weightOf = (holding: string) => weights[holding] ?? 0;
  if (squares.flat().every((holding) => weightOf(holding) === 1)) return "random";
  const usual = squares.map((holdings) => commonest(holdings.map(weightOf)));
  const pairs = RANKS.map((_, rank) => rank * (SIDE + 1));
  const exceptions = squares.flatMap((holdings, square) =>
    holdings.filter((holding) => weightOf(holding) !== usual[square]),
  );
  return [
    ...runs(pairs, usual),
    ...RANKS.flatMap((_, top) => unpaired(top, usual)),
    ...exceptions.map((holding) => term(holding, weightOf(holding))),
  ].join(", ");
}

/** The first hands of `order` that come nearest to `share` of all holdings. */
export function strongest(order: string[], share: number): Weights {
  const wanted = share * MEMBERS.flat().length;
  const holdings: string[] = [];
  for (const hand of order) {
    const more = MEMBERS[HANDS.indexOf(hand)] ?? [];
    if (holdings.length + more.length / 2 > wanted) break;
    holdings.push(...more);
  }
  return Object.fromEntries(holdings.map((holding) => [holding, 1]));
}

export function describeSize({ combos, share }: { combos: number; share: number }): string {
  const count = combos.toLocaleString("en", { maximumFractionDigits: 1 });
  return `${count} ${combos === 1 ? "combo" : "combos"}, ${(100 * share).toFixed(1)}%`;
}

/** Only whole squares and single holdings, each once, which is what other programs read. */
export function writePlainRange(weights: Weights, known: Card[]): string {
  return MEMBERS.flatMap((members, square) => {
    const holdings = possible(members, known);
    const [first = 0, ...rest] = holdings.map((holding) => weights[holding] ?? 0);
    if (rest.every((weight) => weight === first))
      return first ? term(HANDS[square] as string, first) : [];
    return holdings.flatMap((holding) => (weights[holding] ? term(holding, weights[holding]) : []));
  }).join(",");
}

/** To two digits, which lets neighbouring holdings share a term. */
export function rounded(weights: Weights): Weights {
  const round = (weight: number) => Number(Number(weight.toPrecision(2)).toFixed(4));
  return Object.fromEntries(Object.entries(weights).map(([name, each]) => [name, round(each)]));
}
