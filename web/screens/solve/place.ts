/** Where a path has got to among the solved streets. */

import type { Action, Move } from "../../../workers/protocol";
import type { Lock, SolveSpot } from "../../ui/lab/solve-spot";
import { nodeAt, type Point, pointAt } from "./point";
import { type Leg, lineFrom } from "./solving";

export type Step = { move: Move; isLocked: boolean } | { card: string };

export interface Place {
  spot: SolveSpot;
  /** As much of the spot's path as is in the tree. */
  steps: Step[];
  /** The steps that lead here. */
  path: string[];
  point: Point;
  /** The same point with no lock at all, where a lock counts. */
  free: Point | undefined;
  /** The same point without this street's locks. */
  base: Point;
  lock: Lock | undefined;
}

function lockAt(spot: SolveSpot, path: string[], actions: Action[]): Lock | undefined {
  return spot.locks.find(
    (lock) => String(lock.path) === String(path) && String(lock.actions) === String(actions),
  );
}

function stepsOf(spot: SolveSpot, legs: Leg[]): Step[] {
  const steps: Step[] = [];
  for (const { start, locked } of legs) {
    if (start > 0) steps.push({ card: spot.path[start - 1] as string });
    const line = lineFrom(spot.path, start);
    for (const [done, action] of line.entries()) {
      const { actions = [], moves = [] } = nodeAt(locked, line.slice(0, done)) ?? {};
      const move = moves[actions.indexOf(action)];
      if (!move) return steps;
      steps.push({
        move,
        isLocked: Boolean(lockAt(spot, spot.path.slice(0, start + done), actions)),
      });
    }
  }
  return steps;
}

export function placeOf(spot: SolveSpot, legs: Leg[]): Place {
  const steps = stepsOf(spot, legs);
  const path = spot.path.slice(0, Math.min(spot.depth, steps.length));
  const { start, free, base, locked } = legs
    .filter((leg) => leg.start <= path.length)
    .at(-1) as Leg;
  const line = path.slice(start);
  const point = pointAt(locked, line) as Point;
  return {
    spot,
    steps,
    path,
    point,
    free: free && pointAt(free, line),
    base: base === locked ? point : (pointAt(base, line) as Point),
    lock: lockAt(spot, path, point.node.actions),
  };
}

/** The steps ahead are kept if this is the first of them. */
export function withStep({ spot, path }: Place, step: string): Partial<SolveSpot> {
  const isAhead = spot.path[path.length] === step;
  return { path: isAhead ? spot.path : [...path, step], depth: path.length + 1 };
}
