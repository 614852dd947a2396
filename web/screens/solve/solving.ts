/** Solves the streets along a path. Each starts from the ranges that the one before left. */

import { describeDevice, isSmall } from "../../../workers/capacity";
import type { LongJobOptions, Pool } from "../../../workers/pool";
import type {
  Action,
  Card,
  NodeLock,
  SolvedStreet,
  StreetJob,
  StreetTable,
} from "../../../workers/protocol";
import { readRange } from "../../ui/lab/own-ranges";
import { rowOf, without, writeRow } from "../../ui/lab/rows";
import type { SolveSpot } from "../../ui/lab/solve-spot";
import { packed, underPaint, withPaint } from "./locks";
import {
  type Effort,
  type Pair,
  type Point,
  pointAt,
  type Range,
  rangeOf,
  type Street,
} from "./point";

const EFFORTS: Effort[] = ["quick", "fine", "full"];
const FLOP = 3;
const [MOST_BYTES, MOST_BYTES_IF_SMALL] = [1e9, 3e8];
/** A street takes a megabyte or two. These cover three streets, with and without locks. */
const STREETS_KEPT = 16;
/** A holding this much less likely than the likeliest is left out of the next street. */
const LEAST_WEIGHT = 1e-4;

/** One street of a path. */
export interface Leg {
  /** How many of the path's steps come before its betting. */
  start: number;
  /** With no lock at all. Undefined where that is the same as `locked`. */
  free: Street | undefined;
  /** With only the locks of earlier streets. */
  base: Street;
  locked: Street;
}

export interface Solving extends LongJobOptions {
  pool: Pick<Pool, "ask" | "run">;
  signal: AbortSignal;
  effort: Effort;
  /** By player: a holding to keep in the range however unlikely it gets. */
  held?: number[] | undefined;
}

interface Start {
  table: StreetTable;
  ranges: Pair<Range>;
}

const solved = new Map<string, { street: SolvedStreet; effort: Effort }>();

export function isCard(step: string): boolean {
  return /^[2-9TJQKA][cdhs]$/.test(step);
}

/** The actions from `start` up to the next card. */
export function lineFrom(path: string[], start: number): Action[] {
  const rest = path.slice(start);
  return rest.slice(0, [...rest.map(isCard), true].indexOf(true)) as Action[];
}

export function startAfter(end: Point, card: Card, held: number[] = []): Start {
  const { table } = end.street;
  const dealt = ({ weights, scale }: Range, player: number) => {
    const left = rangeOf(without([card], weights), scale);
    const kept = left.weights.map((weight, at) =>
      at === held[player] ? Math.max(weight, LEAST_WEIGHT) : weight < LEAST_WEIGHT ? 0 : weight,
    );
    return { ...left, weights: kept };
  };
  return {
    table: { ...table, board: [...table.board, card], pot: end.node.pot, stack: end.node.stack },
    ranges: [dealt(end.ranges[0], 0), dealt(end.ranges[1], 1)],
  };
}

export function jobFor(spot: SolveSpot, { table, ranges }: Start, locks: NodeLock[]) {
  const isFirst = table.board.length === spot.table.board.length;
  return {
    kind: "street",
    table,
    ranges: packed(ranges),
    sizes: spot.sizes.slice(table.board.length - FLOP),
    exact: isFirst ? spot.exact : [],
    given: isFirst ? spot.given : 0,
    rake: spot.rake,
    locks,
    mostBytes: isSmall(describeDevice(navigator)) ? MOST_BYTES_IF_SMALL : MOST_BYTES,
    isRootOnly: false,
  } satisfies Omit<StreetJob, "effort">;
}

/** A river is always solved in full, and so is a turn unless it is to be quick. */
function effortOn({ board }: StreetTable, wanted: Effort): Effort {
  if (board.length === FLOP) return wanted;
  return board.length === FLOP + 1 && wanted === "quick" ? wanted : "fine";
}

async function solveStreet(
  spot: SolveSpot,
  start: Start,
  locks: NodeLock[],
  solving: Solving,
): Promise<Street> {
  const [job, effort] = [jobFor(spot, start, locks), effortOn(start.table, solving.effort)];
  const key = JSON.stringify(job);
  let found = solved.get(key);
  if (!found || EFFORTS.indexOf(found.effort) < EFFORTS.indexOf(effort))
    found = { street: await solving.pool.run({ ...job, effort }, solving), effort };
  solved.delete(key);
  solved.set(key, found);
  for (const stale of [...solved.keys()].slice(0, -STREETS_KEPT)) solved.delete(stale);
  return {
    ...found.street,
    ...start,
    effort: found.effort,
    lockedLines: locks.map(({ line }) => String(line)),
  };
}

async function locksOn(base: Street, spot: SolveSpot, before: string[], { pool, signal }: Solving) {
  const locks: NodeLock[] = [];
  for (const lock of spot.locks) {
    const line = lock.path.slice(before.length) as Action[];
    const point =
      String(lock.path.slice(0, before.length)) === String(before) && pointAt(base, line);
    if (!point || String(point.node.actions) !== String(lock.actions) || !lock.actions.length)
      continue;
    const strategy = withPaint(point, await underPaint(pool, point, lock.character, signal), lock);
    locks.push({ line, strategy: strategy.map(writeRow) });
  }
  return locks;
}

async function firstStart(
  { table, ranges, positions }: SolveSpot,
  { pool, signal }: Solving,
): Promise<Start> {
  const read = async (player: 0 | 1) => {
    const { weights, mistake } = await readRange(pool, ranges[player], signal);
    if (mistake) throw new Error(`the range of ${positions[player]}: ${mistake.message}`);
    return rangeOf(without(table.board, rowOf(weights)));
  };
  return { table, ranges: [await read(0), await read(1)] };
}

/** It stops where the path leaves the tree. */
export async function solveLegs(spot: SolveSpot, path: string[], solving: Solving): Promise<Leg[]> {
  const legs: Leg[] = [];
  let [start, from, freeFrom]: [number, Start, Start | undefined] = [
    0,
    await firstStart(spot, solving),
    undefined,
  ];
  for (;;) {
    const base = await solveStreet(spot, from, [], solving);
    const locks = await locksOn(base, spot, path.slice(0, start), solving);
    const locked = locks.length > 0 ? await solveStreet(spot, from, locks, solving) : base;
    const free: Street | undefined = freeFrom
      ? await solveStreet(spot, freeFrom, [], solving)
      : locks.length > 0
        ? base
        : undefined;
    legs.push({ start, free, base, locked });
    const line = lineFrom(path, start);
    const [end, card] = [pointAt(locked, line), path[start + line.length]];
    if (end?.node.end !== "card" || !card || from.table.board.includes(card)) return legs;
    const freeEnd: Point | undefined = free && pointAt(free, line);
    from = startAfter(end, card, solving.held);
    freeFrom = freeEnd && startAfter(freeEnd, card);
    start += line.length + 1;
  }
}
