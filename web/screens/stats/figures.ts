/** The numbers of the statistics page. Rows are hands that you were in, oldest first. */

import { POSITIONS, STATISTICS, type Statistic } from "../../../workers/protocol";
import { type Block, labelOf, markOf, type Row } from "../../data/ledger/blocks";
import type { StatCounts } from "../../data/ledger/hud-stats";
import { stakesIn } from "../../data/ledger/stakes";
import { Z_95 } from "../../ui/hands/statistics";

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

export type Amount = (row: Row) => number;

/** Hands played, and the running sum of each amount, from nought to the last hand. */
export function runningSums(rows: Row[], amounts: Amount[]): [number[], ...number[][]] {
  const step = Math.ceil(rows.length / MOST_POINTS);
  const line = (amount: Amount) => {
    const points = [0];
    for (let played = 1, sum = 0; played <= rows.length; played++) {
      sum += amount(rows[played - 1] as Row);
      if (played % step === 0 || played === rows.length) points.push(sum);
    }
    return points;
  };
  return [line(() => 1), ...amounts.map(line)];
}

export function didCount({ block, at }: Row, statistic: Statistic): boolean {
  return (block.counts[at * STATISTICS.length + STATISTICS.indexOf(statistic)] as number) > 0;
}

export interface Takings {
  currency: string;
  hands: number;
  won: number;
  rake: number;
  rakeInBlinds: number;
}

/** For each currency, the most played first. Chips have the empty one. */
export function takingsOf(rows: Row[]): Takings[] {
  const [byLabel, found] = [
    new Map<string, ReturnType<typeof stakesIn>>(),
    new Map<string, Takings>(),
  ];
  for (const row of rows) {
    const label = labelOf(row, "stakes");
    if (!byLabel.has(label)) byLabel.set(label, stakesIn(label));
    const { currency, big } = byLabel.get(label) as ReturnType<typeof stakesIn>;
    if (!found.has(currency))
      found.set(currency, { currency, hands: 0, won: 0, rake: 0, rakeInBlinds: 0 });
    const [sum, rake] = [found.get(currency) as Takings, row.block.rake[row.at] as number];
    sum.hands += 1;
    sum.won += row.block.money[row.at] as number;
    sum.rake += rake;
    sum.rakeInBlinds += rake / big || 0;
  }
  return [...found.values()].sort((one, other) => other.hands - one.hands);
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
