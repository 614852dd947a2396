/** A player's own range, laid over the chart of its spot. */

import type { ChartFigures, Play, PlaysReply } from "../../../../workers/protocol";
import type { OwnRange } from "../../../data/storage/range-format";
import { ACTIVE_PLAYS, type ReadPlays } from "../../../ui/lab/own-ranges";
import { gridOf, painted, writeRange } from "../../../ui/lab/range-text";
import { HANDS, SIDE } from "../../../ui/parts/starting-hands";

const ROUNDING = 1e-4;
const HOLDINGS_IN = HANDS.map((hand) => (hand.endsWith("s") ? 4 : hand.endsWith("o") ? 12 : 6));

export const NO_PLAYS: OwnRange["plays"] = { call: "", raise: "", allIn: "" };

export interface OwnChart extends ChartFigures {
  /** For each of `moves`. */
  plays: Play[];
  /** By square: the chips that the range's mix is worth less than the solve's. */
  losses: number[];
}

/** Where only one raise is open, it stands for both. Where a call is free, it is a check. */
export function placeOf(play: Play, open: Play[]): number {
  if (open.includes(play)) return open.indexOf(play);
  return play === "raise" || play === "allIn" ? open.length - 1 : 0;
}

/** Over the hands that get to the spot, each as often as it is dealt. */
export function meanOf(reach: number[], figure: (square: number) => number): number {
  const weights = reach.map((weight, square) => weight * (HOLDINGS_IN[square] as number));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return total
    ? weights.reduce((sum, weight, square) => sum + weight * figure(square), 0) / total
    : 0;
}

export function ownChartOf({ chart, plays: valued }: PlaysReply, { weights }: ReadPlays): OwnChart {
  const plays = valued.map(({ play }) => play);
  const grids = ACTIVE_PLAYS.map((play) => ({
    place: placeOf(play, plays),
    grid: gridOf(weights[play]),
  }));
  const mixes = HANDS.map((_, square) => {
    const mix = plays.map((_, place) =>
      grids.reduce(
        (sum, one) => sum + (place > 0 && one.place === place ? (one.grid[square] as number) : 0),
        0,
      ),
    );
    const rest = 1 - mix.reduce((sum, chance) => sum + chance, 0);
    return [rest < ROUNDING ? 0 : rest, ...mix.slice(1)].map((chance) => Number(chance.toFixed(6)));
  });
  const values = HANDS.map((_, square) => valued.map((one) => one.values[square] as number));
  const losses = mixes.map((mix, square) => {
    const gaps = valued.map(
      ({ chances, values }, place) =>
        ((chances[square] as number) - (mix[place] as number)) * (values[square] as number),
    );
    return Math.max(
      gaps.reduce((sum, gap) => sum + gap, 0),
      0,
    );
  });
  const overall = plays.map((_, place) =>
    meanOf(chart.reach, (square) => mixes[square]?.[place] as number),
  );
  return {
    view: chart.view,
    reach: chart.reach,
    moves: valued.map(({ move }) => move),
    plays,
    mixes,
    values,
    losses,
    overall,
  };
}

/** From 0 to 1: how evenly a hand is mixed, or how differently the like hands next to it play. */
export function closeness({ mixes, reach }: ChartFigures, square: number): number {
  const [row, column, mix] = [Math.floor(square / SIDE), square % SIDE, mixes[square] ?? []];
  const steps =
    row === column
      ? [
          [1, 1],
          [-1, -1],
        ]
      : [
          [0, 1],
          [0, -1],
          [1, 0],
          [-1, 0],
        ];
  const differences = steps.flatMap(([down = 0, right = 0]) => {
    const [r, c] = [row + down, column + right];
    const other =
      c >= 0 && c < SIDE && (r === c) === (row === column) && reach[r * SIDE + c]
        ? mixes[r * SIDE + c]
        : undefined;
    return other
      ? other.reduce((sum, chance, place) => sum + Math.abs(chance - (mix[place] ?? 0)), 0) / 2
      : [];
  });
  return Math.max(Math.min(2 * (1 - Math.max(...mix)), 1), ...differences);
}

/** Only the hands that get to the spot. Their mixes are rounded to twentieths. */
export function chartPlays({ chart, plays }: PlaysReply): OwnRange["plays"] {
  const left = chart.reach.map((reach): number => (reach ? 20 : 0));
  const copied = { ...NO_PLAYS };
  for (const play of ACTIVE_PLAYS) {
    const chances = plays.find((open) => open.play === play)?.chances ?? [];
    const grid = left.map((room, square) => {
      const parts = Math.min(Math.round(20 * (chances[square] ?? 0)), room);
      left[square] = room - parts;
      return parts / 20;
    });
    copied[play] = writeRange(painted({}, grid));
  }
  return copied;
}
