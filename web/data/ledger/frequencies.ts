/** How often you take an action in a kind of spot, beside how often sound play would. */

import { type ActionKind, type Graded, kindOf, optionOf, type Seat } from "./graded";

/** Shares of the pot that a check is worth, below which a hand is weak and above which strong. */
const [WEAK, STRONG] = [0.15, 0.75];

interface Spot extends Graded {
  seat: Seat;
  /** Your last action before the flop was to call a raise. */
  hasCalledRaise: boolean;
}

const isAt =
  (street: Spot["street"], situation: Spot["situation"], ...seats: Seat[]) =>
  (spot: Spot) =>
    spot.street === street &&
    spot.situation === situation &&
    (seats.length === 0 || seats.includes(spot.seat));

/** Of a turn or river that nobody has bet on. Elsewhere it is NaN, which is neither weak nor strong. */
function checkedShare({ street, options, pot }: Spot): number {
  const check = options.find(({ move }) => move.kind === "check");
  return check && (street === "turn" || street === "river") ? check.ev / pot : Number.NaN;
}

/** By name, which is stored and is part of addresses: the action that counts, and where. */
const FREQUENCIES = {
  "fold-early": ["fold", isAt("preflop", "first-in", "early")],
  "fold-late": ["fold", isAt("preflop", "first-in", "late")],
  limp: ["call", isAt("preflop", "first-in", "early", "late")],
  "fold-big-blind": ["fold", isAt("preflop", "vs-raise", "bb")],
  "call-raise": ["call", isAt("preflop", "vs-raise", "early", "late", "sb")],
  "three-bet": ["raise", isAt("preflop", "vs-raise")],
  "fold-to-reraise": ["fold", isAt("preflop", "vs-reraise")],
  "c-bet": ["raise", isAt("flop", "initiative")],
  "fold-to-c-bet": ["fold", (spot) => isAt("flop", "vs-bet")(spot) && spot.hasCalledRaise],
  barrel: ["raise", isAt("turn", "initiative")],
  "fold-turn": ["fold", isAt("turn", "vs-bet")],
  "fold-river": ["fold", isAt("river", "vs-bet")],
  "raise-bet": ["raise", (spot) => spot.situation === "vs-bet"],
  bluff: ["raise", (spot) => checkedShare(spot) < WEAK],
  "value-bet": ["raise", (spot) => spot.street === "river" && checkedShare(spot) > STRONG],
} satisfies Record<string, [ActionKind, (spot: Spot) => boolean]>;

export type Frequency = keyof typeof FREQUENCIES;
export const FREQUENCY_NAMES = Object.keys(FREQUENCIES) as Frequency[];

export interface Sample {
  frequency: Frequency;
  /** 1 if you took the action, and otherwise 0. */
  taken: number;
  /** The chance that sound play takes it with your cards. */
  usual: number;
}

/**
 * `earlier` are your decisions before it in the hand. There is no sample where sound play was not
 * solved, or where the coach advises an adjustment from it.
 */
export function samplesOf(review: Graded, earlier: Graded[], seat: Seat): Sample[] {
  if (review.method !== "solver" || review.best !== review.sound) return [];
  const last = earlier.filter(({ street }) => street === "preflop").at(-1);
  const hasCalledRaise =
    (last?.situation === "vs-raise" || last?.situation === "vs-reraise") &&
    kindOf(optionOf(last, "chosen")) === "call";
  const spot = { ...review, seat, hasCalledRaise };
  return FREQUENCY_NAMES.flatMap((frequency) => {
    const [kind, applies] = FREQUENCIES[frequency];
    if (!applies(spot)) return [];
    const alike = review.options.filter((option) => kindOf(option) === kind);
    const usual = alike.reduce((sum, option) => sum + option.usual, 0);
    return { frequency, taken: Number(kindOf(optionOf(review, "chosen")) === kind), usual };
  });
}

export type Direction = "often" | "seldom";

/** Such as `seldom:bluff`. */
export function frequencyLeakKey(direction: Direction, frequency: Frequency): string {
  return `${direction}:${frequency}`;
}
