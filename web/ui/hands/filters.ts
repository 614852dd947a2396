/** Which hands the list shows. The filters are the query of the address. */

import { POSITIONS } from "../../../workers/protocol";
import {
  type Block,
  CARDS_IN_ROW,
  GRADES,
  instancesOf,
  markOf,
  pairCode,
  type Row,
} from "../../data/ledger/blocks";
import { capitalised } from "../parts/wording";
import { leakIn } from "./leaks";
import { scopeTests, type Test } from "./scopes";
import type { ParsedRange } from "./use-range";
import { POSITION_NAMES } from "./wording";

type FilterChoices = Record<string, { label: string; test: Test }>;

const SMALL_POT = 10;
const POT_FLOORS = [SMALL_POT, 25, 50, 100];
const DAY_MS = 86_400_000;
const PERIODS = [
  ["day", "Last 24 hours", 1],
  ["week", "Last 7 days", 7],
  ["month", "Last 30 days", 30],
] as const;

const potOf = ({ block, at }: Row) => block.pot[at] as number;
const lossOf = ({ block, at }: Row) => block.loss[at] as number;
const option = (value: string, label: string, test: Test) => [value, { label, test }] as const;

/** The filters that are a choice from a list, by their names in the address. */
export const CHOICES = {
  position: Object.fromEntries(
    POSITIONS.map((name, code) =>
      option(name, POSITION_NAMES[name], ({ block, at }) => block.position[at] === code),
    ),
  ),
  grade: Object.fromEntries([
    option("faulty", "Any error", (row) => lossOf(row) > 0),
    ...[...[...GRADES].reverse(), "ungraded"].map((mark) =>
      option(mark, capitalised(mark), (row) => markOf(row) === mark),
    ),
  ]),
  pot: Object.fromEntries([
    option("small", `Under ${SMALL_POT} bb`, (row) => potOf(row) < SMALL_POT),
    ...POT_FLOORS.map((least) =>
      option(`${least}bb`, `${least} bb or more`, (row) => potOf(row) >= least),
    ),
  ]),
  source: Object.fromEntries([
    option("table", "Played here", ({ block, at }) => !block.imported[at]),
    option("imported", "Imported", ({ block, at }) => block.imported[at] === 1),
  ]),
  game: Object.fromEntries([
    option("cash", "Cash game", ({ block, at }) => !block.tournament[at]),
    option("tournament", "Tournament", ({ block, at }) => block.tournament[at] === 1),
  ]),
  period: Object.fromEntries(
    PERIODS.map(([name, label, days]) =>
      option(name, label, ({ time }) => time >= Date.now() - days * DAY_MS),
    ),
  ),
} satisfies Record<string, FilterChoices>;

export type ChoiceName = keyof typeof CHOICES;

/** A value that is not one of the choice's counts as none. */
export function chosen(query: URLSearchParams, name: ChoiceName): string {
  const value = query.get(name) ?? "";
  return Object.hasOwn(CHOICES[name], value) ? value : "";
}

function cardsTest(pairs: Set<number>): Test {
  return ({ block: { cards }, at }) =>
    pairs.has(pairCode([cards[at * CARDS_IN_ROW], cards[at * CARDS_IN_ROW + 1]]));
}

function leakTest(leak: string): Test {
  const places = new Map<Block, Set<number>>();
  return ({ block, at }) => {
    const found = places.get(block) ?? new Set(instancesOf(block, leak).map((each) => each.at));
    places.set(block, found);
    return found.has(at);
  };
}

/** By `sort` in the address. The highest comes first. */
export const ORDERS: Record<string, { label: string; rank: (row: Row) => number }> = {
  loss: { label: "Costliest errors", rank: lossOf },
  won: { label: "Biggest wins", rank: ({ block, at }) => block.net[at] as number },
  lost: { label: "Biggest losses", rank: ({ block, at }) => -(block.net[at] as number) },
  pot: { label: "Biggest pots", rank: potOf },
};

export function orderIn(query: URLSearchParams): string {
  return Object.keys(ORDERS).find((name) => name === query.get("sort")) ?? "";
}

/** What the rows do not tell. */
export interface Known {
  stars?: Set<string>;
  notes?: Set<string>;
  range?: ParsedRange;
  against?: Set<number> | null;
}

/** Takes rows oldest first. Gives the newest first, unless the address names an order. */
export function select(
  rows: Row[],
  query: URLSearchParams,
  { stars = new Set(), notes = new Set(), range, against = null }: Known = {},
): Row[] {
  const leak = leakIn(query);
  const tests = [
    ...(Object.keys(CHOICES) as ChoiceName[]).map(
      (name) => CHOICES[name][chosen(query, name)]?.test,
    ),
    range instanceof Set && cardsTest(range),
    leak && leakTest(leak),
    query.has("starred") && (({ block, at }: Row) => stars.has(block.ids[at] as string)),
    query.has("noted") && (({ block, at }: Row) => notes.has(block.ids[at] as string)),
    ...scopeTests(query, against),
  ].filter((test) => typeof test === "function");
  const kept = rows.filter((row) => tests.every((test) => test(row))).reverse();
  const rank = ORDERS[orderIn(query)]?.rank;
  return rank ? kept.sort((one, other) => rank(other) - rank(one)) : kept;
}
