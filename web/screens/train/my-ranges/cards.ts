/** Which hand of a player's own range to ask next. It follows from the range and the answers. */

import type { ChartFigures } from "../../../../workers/protocol";
import type { Answer } from "../../../data/storage/answer-format";
import { shuffled, type Words } from "../../../game/chance";
import { HANDS } from "../../../ui/parts/starting-hands";
import { duesOf } from "../schedule";
import { closeness } from "./own-chart";

/** From this closeness up, a hand is on an edge of the range, or mixed. */
const CLOSE = 0.3;

/** Each list has squares, in the order in which to ask them. */
export interface Cards {
  due: number[];
  fresh: number[];
  later: { square: number; due: number }[];
}

/** By hand, such as "AKs". */
export function duesFor(range: string, answers: Answer[]): Map<string, { due: number }> {
  const own = answers.flatMap((one) =>
    one.exercise === "my-ranges" && one.range === range ? [one] : [],
  );
  return duesOf(own, ({ hand }) => hand);
}

/** A hand that folds, among others that do, is not asked. New close hands come before plain ones. */
export function cardsOf(
  own: ChartFigures,
  dues: Map<string, { due: number }>,
  now: number,
  words: Words,
): Cards {
  const isClose = (square: number) => closeness(own, square) >= CLOSE;
  const asked = [...HANDS.keys()].filter(
    (square) => own.mixes[square]?.[0] !== 1 || (own.reach[square] && isClose(square)),
  );
  const tried = asked
    .flatMap((square) => {
      const due = dues.get(HANDS[square] as string)?.due;
      return due === undefined ? [] : { square, due };
    })
    .sort((one, other) => one.due - other.due);
  const fresh = shuffled(
    asked.filter((square) => !dues.has(HANDS[square] as string)),
    words,
  );
  return {
    due: tried.filter(({ due }) => due <= now).map(({ square }) => square),
    fresh: [...fresh.filter(isClose), ...fresh.filter((square) => !isClose(square))],
    later: tried.filter(({ due }) => due > now),
  };
}
