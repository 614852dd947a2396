/** From what a person locked to a strategy for every holding. */

import type { Pool } from "../../../workers/pool";
import type { Habit, Row, StreetNode, Style } from "../../../workers/protocol";
import { STYLE_NAMES } from "../../data/cast";
import { HOLDINGS, type Numbers, readRow, writeRow } from "../../ui/lab/rows";
import type { Lock } from "../../ui/lab/solve-spot";
import { HANDS } from "../../ui/parts/starting-hands";
import type { Pair, Point, Range } from "./point";

type Needs = "bets" | "fold";

/** What each is called, and what the decision must offer for it to make a difference. */
export const HABITS: Record<Habit, { name: string; needs: Needs }> = {
  "never-bluffs": { name: "Never bluffs", needs: "bets" },
  "always-bluffs": { name: "Bluffs every weak hand", needs: "bets" },
  "never-slow-plays": { name: "Never slow-plays", needs: "bets" },
  "never-bets": { name: "Never bets or raises", needs: "bets" },
  "always-bets": { name: "Always bets or raises", needs: "bets" },
  "calls-too-much": { name: "Never folds a pair or draw", needs: "fold" },
  "folds-too-much": { name: "Folds all but strong hands", needs: "fold" },
};

export function habitsAt({ actions }: StreetNode): Habit[] {
  const offers = {
    fold: actions.includes("f"),
    bets: actions.some((one) => one.startsWith("cbr")),
  };
  return (Object.keys(HABITS) as Habit[]).filter((habit) => offers[HABITS[habit].needs]);
}

export function describeLock({ character, squares, kinds }: Lock): string {
  const name = HABITS[character as Habit]?.name ?? STYLE_NAMES[character as Style]?.full;
  const isPainted = Object.keys({ ...squares, ...kinds }).length > 0;
  return name ? `${name}${isPainted ? ", painted over" : ""}` : "Painted";
}

export function packed(ranges: Pair<Range>): Pair<Row> {
  return [writeRow(ranges[0].weights), writeRow(ranges[1].weights)];
}

/** The strategy before any paint. `point` is of the solve without the street's locks. */
export async function underPaint(
  pool: Pick<Pool, "ask">,
  point: Point,
  character: Lock["character"],
  signal: AbortSignal,
): Promise<Numbers[]> {
  if (!character) return point.strategy;
  const { strategy } = await pool.ask(
    {
      op: "character",
      character: character as Habit | Style,
      table: point.street.table,
      node: point.node,
      ranges: packed(point.ranges),
      unraised: packed(point.unraised),
    },
    { priority: "verdict", signal },
  );
  return strategy.map(readRow);
}

export function withPaint(point: Point, strategy: Numbers[], { squares, kinds }: Lock): Numbers[] {
  const paints = HOLDINGS.map(({ square }, at) => {
    const mix = squares[HANDS[square] as string] ?? kinds[point.street.kinds[at] ?? ""];
    const sum = mix?.reduce((all, chance) => all + chance, 0);
    return sum && mix?.length === strategy.length ? mix.map((chance) => chance / sum) : undefined;
  });
  return strategy.map((row, action) => row.map((chance, at) => paints[at]?.[action] ?? chance));
}
