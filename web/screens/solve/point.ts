/** A solved street, and the points of its betting. Player 0 is out of position. */

import type {
  Action,
  SolvedStreet,
  StreetJob,
  StreetNode,
  StreetTable,
} from "../../../workers/protocol";
import { type Numbers, readRow, total } from "../../ui/lab/rows";

/** As in the solver, an action that is never taken comes from the whole range. */
const TREMBLE = 1e-8;

export type Pair<T> = [T, T];
export type Effort = StreetJob["effort"];

export interface Range {
  /** The largest is 1. */
  weights: Numbers;
  /** What that largest weight is, counted from the spot's start. */
  scale: number;
}

export interface Street extends SolvedStreet {
  table: StreetTable;
  ranges: Pair<Range>;
  effort: Effort;
  /** The decisions that a person has fixed, by their lines. */
  lockedLines: string[];
}

export interface Point {
  street: Street;
  node: StreetNode;
  ranges: Pair<Range>;
  /** Before the bet that is to be answered. */
  unraised: Pair<Range>;
  /** The least share of a range that took one of the street's unlocked actions so far. */
  rarest: number;
  strategy: Numbers[];
  values: Numbers[];
  worths: Numbers[];
}

export function rangeOf(weights: Numbers, scale = 1): Range {
  const largest = Math.max(...weights) || 1;
  return { weights: weights.map((weight) => weight / largest), scale: scale * largest };
}

export function nodeAt({ nodes }: Street, line: string[]): StreetNode | undefined {
  return nodes.find((node) => String(node.line) === String(line));
}

export function narrowed({ weights, scale }: Range, chances: Numbers): Range {
  return rangeOf(
    weights.map((weight, at) => weight * ((chances[at] as number) + TREMBLE)),
    scale,
  );
}

export function combosOf({ weights, scale }: Range): number {
  return total(weights) * scale;
}

/** Undefined if the tree has no such line. */
export function pointAt(street: Street, line: string[]): Point | undefined {
  const node = nodeAt(street, line);
  if (!node) return undefined;
  let [ranges, unraised, rarest] = [street.ranges, street.ranges, 1];
  for (const [done, action] of line.entries()) {
    const { player, actions, strategy } = nodeAt(street, line.slice(0, done)) as StreetNode;
    const before = ranges[player as 0 | 1];
    const after = narrowed(before, readRow(strategy[actions.indexOf(action as Action)] as string));
    const next: Pair<Range> = player === 0 ? [after, ranges[1]] : [ranges[0], after];
    if (!street.lockedLines.includes(String(line.slice(0, done))))
      rarest = Math.min(rarest, combosOf(after) / combosOf(before));
    [ranges, unraised] = [next, action.startsWith("cbr") ? ranges : next];
  }
  const [strategy, values, worths] = [node.strategy, node.values, node.worths].map((rows) =>
    rows.map(readRow),
  ) as [Numbers[], Numbers[], Numbers[]];
  return { street, node, ranges, unraised, rarest, strategy, values, worths };
}
