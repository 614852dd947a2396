/** Styles and difficulties: how a player leans away from balanced play. */

import DATA from "../../src/holdem_core/strategy/data/styles.json";
import { lruCache, repeated } from "../builtins";
import { InvalidInput } from "../errors";
import { type Curve, KNOTS } from "../kernel/rows";

export const FLAT: Curve = repeated(0, KNOTS);
const LEANINGS = [
  "enter",
  "defend",
  "open",
  "reraise",
  "stay",
  "bet",
  "raise",
  "slowPlay",
  "size",
] as const;

/** Log-odds added to an action, by the strength of the hand. Python's `Leanings` explains each. */
type Leanings = Record<(typeof LEANINGS)[number], Curve>;

export interface Traits {
  leanings: Leanings;
  /** Log-odds taken from folding a draw, whatever the price. */
  chase?: number;
  trials: number;
  /** Log-odds given to an action for each pot of value that lookahead finds in it. */
  evWeight: number;
  /** Before and after the flop: actions rarer than this are not played. */
  leastChances: readonly number[];
}

type Level = Omit<Traits, "leanings"> & { leanings: Partial<Leanings> };

export const traitsOf = lruCache(
  Infinity,
  (style: string, difficulty: string) => `${style} ${difficulty}`,
  (style, difficulty): Traits => {
    const own = lookUp<Partial<Leanings>>("style", style, DATA.styles);
    const level = lookUp<Level>("difficulty", difficulty, DATA.difficulties);
    const leanings = LEANINGS.map((name) => [
      name,
      added(own[name] ?? FLAT, level.leanings[name] ?? FLAT),
    ]);
    return { ...level, leanings: Object.fromEntries(leanings) };
  },
);

export function added(first: Curve, second: Curve, times = 1): Curve {
  return first.map((value, knot) => value + times * second[knot]!);
}

function lookUp<T>(what: string, name: string, group: Record<string, T>): T {
  if (!Object.hasOwn(group, name)) {
    const known = Object.keys(group).join(", ");
    throw new InvalidInput(`'${name}' is not a ${what}: choose from ${known}`);
  }
  return group[name]!;
}

/** What a bot takes everyone else to be. */
export const BALANCED = traitsOf("balanced", "hard");
