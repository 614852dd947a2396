/** A number for each of the 1,326 holdings, in the order that the protocol's `Row` gives. */

import type { Card, Row, Weights } from "../../../workers/protocol";
import { RANKS, squareOf } from "../parts/starting-hands";

export type Numbers = Float32Array;

const CARDS = [...RANKS].reverse().flatMap((rank) => [..."cdhs"].map((suit): Card => rank + suit));

export const HOLDINGS = CARDS.flatMap((high, first) =>
  CARDS.slice(0, first).map((low, second) => ({
    cards: [high, low],
    codes: [first, second] as const,
    name: high + low,
    square: squareOf([high, low]),
  })),
);

export function readRow(row: Row): Numbers {
  return new Float32Array(Uint8Array.from(atob(row), (sign) => sign.charCodeAt(0)).buffer);
}

export function writeRow(numbers: Numbers): Row {
  return btoa(String.fromCharCode(...new Uint8Array(numbers.buffer)));
}

export function rowOf(weights: Weights): Numbers {
  return Float32Array.from(HOLDINGS, ({ name }) => weights[name] ?? 0);
}

/** Scaled so that the largest is 1. */
export function weightsOf(row: Numbers): Weights {
  const largest = Math.max(...row);
  return Object.fromEntries(
    HOLDINGS.flatMap(({ name }, at) => (row[at] ? [[name, (row[at] as number) / largest]] : [])),
  );
}

export function without(cards: Card[], range: Numbers): Numbers {
  return range.map((weight, at) =>
    HOLDINGS[at]?.cards.some((card) => cards.includes(card)) ? 0 : weight,
  );
}

export function total(row: Numbers): number {
  return row.reduce((sum, each) => sum + each, 0);
}

/** Each holding's weight, times that of the other range's holdings that it can meet. */
export function meetings(own: Numbers, other: Numbers): Float64Array {
  const [byCard, all] = [new Float64Array(CARDS.length), total(other)];
  for (const [at, { codes }] of HOLDINGS.entries())
    for (const code of codes) byCard[code] = (byCard[code] as number) + (other[at] as number);
  return Float64Array.from(HOLDINGS, ({ codes: [high, low] }, at) => {
    const blocked = (byCard[high] as number) + (byCard[low] as number) - (other[at] as number);
    return (own[at] as number) * Math.max(all - blocked, 0);
  });
}
