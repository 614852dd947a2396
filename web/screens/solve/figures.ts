/** What some holdings of a range do, and what they are worth. */

import type { HandKind } from "../../../workers/protocol";
import { HOLDINGS, meetings, type Numbers } from "../../ui/lab/rows";
import { HANDS } from "../../ui/parts/starting-hands";
import type { Point } from "./point";

/** From the strongest down. */
export const KIND_NAMES: Record<HandKind, string> = {
  "straight-flush": "Straight flush",
  quads: "Four of a kind",
  "full-house": "Full house",
  flush: "Flush",
  straight: "Straight",
  set: "Set",
  trips: "Trips",
  "two-pair": "Two pair",
  overpair: "Overpair",
  "top-pair": "Top pair",
  "second-pair": "Second pair",
  underpair: "Underpair",
  "low-pair": "Low pair",
  "flush-draw": "Flush draw",
  "straight-draw": "Straight draw",
  gutshot: "Gutshot",
  board: "Plays the board",
  "ace-high": "Ace high",
  "missed-draw": "Missed draw",
  air: "Air",
};
export const KINDS = Object.keys(KIND_NAMES) as HandKind[];

export const EVERY_HOLDING = [...HOLDINGS.keys()];
export const SQUARES = HANDS.map((_, square) =>
  EVERY_HOLDING.filter((at) => HOLDINGS[at]?.square === square).reverse(),
);

export interface Figures {
  /** The sum of the weights, where the range's likeliest holding has 1. */
  weight: number;
  combos: number;
  /** These two are empty for the player who is not to act. */
  mix: number[];
  values: number[];
  /** Undefined after a fold. */
  worth: number | undefined;
  /** Undefined until it is counted. */
  equity: number | undefined;
}

/** Gives undefined for holdings that the range lacks. */
export type Measure = (holdings: number[]) => Figures | undefined;

/** A mean weighs each holding by how often it is dealt against the other range. */
export function measureOf(point: Point, player: 0 | 1, equities?: Numbers): Measure {
  const [own, other] = [point.ranges[player], point.ranges[player === 0 ? 1 : 0]];
  const dealt = meetings(own.weights, other.weights);
  const isActing = point.node.player === player;
  return (holdings) => {
    const sum = (row: ArrayLike<number>) =>
      holdings.reduce((all, at) => all + (row[at] as number), 0);
    const [weight, often] = [sum(own.weights), sum(dealt)];
    if (!(often > 0)) return undefined;
    const mean = (row: Numbers) =>
      holdings.reduce((all, at) => all + (dealt[at] as number) * (row[at] as number), 0) / often;
    const worths = point.worths[player];
    return {
      weight,
      combos: weight * own.scale,
      mix: isActing ? point.strategy.map(mean) : [],
      values: isActing ? point.values.map(mean) : [],
      worth: worths && mean(worths),
      equity: equities && mean(equities),
    };
  };
}

export function holdingsOfKind({ street }: Point, kind: HandKind): number[] {
  return EVERY_HOLDING.filter((at) => street.kinds[at] === kind);
}

/** How full a square is. Holdings that the board blocks do not count. */
export function fillOf({ street }: Point, square: number, figures: Figures | undefined): number {
  return figures
    ? figures.weight / (SQUARES[square] as number[]).filter((at) => street.kinds[at]).length
    : 0;
}
