/** The numbers of the statistics page. Rows are hands that you were in, oldest first. */

import { POSITIONS, STATISTICS } from "../../../workers/protocol";
import { type Block, markOf, type Row } from "../../data/ledger/blocks";
import type { StatCounts } from "../../data/ledger/hud-stats";

const Z_95 = 1.96;
const MOST_POINTS = 1000;
const MOST_STRETCHES = 24;
export const LEAST_STRETCH = 50;
/** Winnings are so skewed that an interval from fewer hands would mislead. */
const LEAST_FOR_INTERVAL = 100;

/** In big blinds. */
export interface Rate {
  total: number;
  per100: number;
  /** Half the 95% interval of `per100`. */
  margin: number | null;
}

export function rateOf(rows: Row[], column: "net" | "expected" | "loss"): Rate {
  let [total, squares] = [0, 0];
  for (const { block, at } of rows) {
    const amount = block[column][at] as number;
    total += amount;
    squares += amount * amount;
  }
  const hands = rows.length;
  const variance = Math.max(squares - (total * total) / hands, 0) / (hands - 1);
  const margin = hands < LEAST_FOR_INTERVAL ? null : 100 * Z_95 * Math.sqrt(variance / hands);
  return { total, per100: (100 * total) / hands, margin };
}

/** Hands played, winnings, and winnings without all-in luck, from nought to the last hand. */
export function winningsOver(rows: Row[]): [number[], number[], number[]] {
  const step = Math.ceil(rows.length / MOST_POINTS);
  const [hands, won, deserved] = [[0], [0], [0]];
  let [played, net, expected] = [0, 0, 0];
  for (const { block, at } of rows) {
    played += 1;
    net += block.net[at] as number;
    expected += block.expected[at] as number;
    if (played % step && played < rows.length) continue;
    hands.push(played);
    won.push(net);
    deserved.push(expected);
  }
  return [hands, won, deserved];
}

export function isGraded(row: Row): boolean {
  return markOf(row) !== "ungraded" && markOf(row) !== "refused";
}

/** Graded hands in stretches of near-equal length: where each ends, and its loss per 100 hands. */
export function lossOver(graded: Row[]): [number[], number[]] {
  const stretches = Math.min(Math.floor(graded.length / LEAST_STRETCH), MOST_STRETCHES);
  const ends = Array.from({ length: stretches }, (_, stretch) =>
    Math.round(((stretch + 1) * graded.length) / stretches),
  );
  return [ends, ends.map((end, n) => rateOf(graded.slice(ends[n - 1] ?? 0, end), "loss").per100)];
}

export interface PlayStats extends StatCounts {
  rows: Row[];
}

/** For each of `POSITIONS`, and over them all. */
export function playOf(rows: Row[]): { overall: PlayStats; byPosition: PlayStats[] } {
  const zeros = () => STATISTICS.map(() => 0);
  const byPosition = POSITIONS.map(
    (): PlayStats => ({ rows: [], counts: zeros(), chances: zeros() }),
  );
  for (const row of rows) {
    const { block, at } = row;
    const { counts, chances, rows: held } = byPosition[block.position[at] as number] as PlayStats;
    held.push(row);
    for (let n = 0, cell = at * STATISTICS.length; n < STATISTICS.length; n++, cell++) {
      counts[n] = (counts[n] as number) + (block.counts[cell] as number);
      chances[n] = (chances[n] as number) + (block.chances[cell] as number);
    }
  }
  const sum = (column: keyof StatCounts) =>
    STATISTICS.map((_, n) =>
      byPosition.reduce((all, play) => all + (play[column][n] as number), 0),
    );
  return { overall: { rows, counts: sum("counts"), chances: sum("chances") }, byPosition };
}

/** Wilson's 95% interval for a share, in percent. It holds for small samples too. */
export function likelyRange(count: number, chances: number): [number, number] {
  const pull = Z_95 ** 2;
  const spread = Z_95 * Math.sqrt((count * (chances - count)) / chances + pull / 4);
  const bound = (side: number) => (100 * (count + pull / 2 + side * spread)) / (chances + pull);
  return [Math.max(bound(-1), 0), Math.min(bound(1), 100)];
}

export interface LeakCost {
  /** The leak's key. */
  leak: string;
  loss: number;
  hands: number;
}

/** The costliest first. */
export function leaksOf(rows: Row[]): LeakCost[] {
  const counted = new Map<Block, Set<number>>();
  for (const { block, at } of rows)
    if (block.loss[at]) counted.set(block, (counted.get(block) ?? new Set<number>()).add(at));
  const leaks = new Map<string, { loss: number; ids: Set<string> }>();
  for (const [{ faults, ids }, places] of counted) {
    for (const [n, at] of faults.at.entries()) {
      if (!places.has(at)) continue;
      const leak = faults.leak[n] as string;
      const found = leaks.get(leak) ?? { loss: 0, ids: new Set<string>() };
      found.loss += faults.loss[n] as number;
      found.ids.add(ids[at] as string);
      leaks.set(leak, found);
    }
  }
  return [...leaks]
    .map(([leak, { loss, ids }]) => ({ leak, loss, hands: ids.size }))
    .sort((one, other) => other.loss - one.loss);
}
