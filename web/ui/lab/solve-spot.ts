/** What the Solve screen works on. docs/stored-formats.md describes it, as it goes into a link. */

import * as v from "valibot";
import { actions, cards, count, positive, structure } from "../../data/storage/fields";
import { SEAT_RANGE } from "../../data/table";
import { draft } from "../parts/draft";
import { HANDS } from "../parts/starting-hands";

/** As a percentage of the pot, this is more than any stack. */
export const ALL_IN = 1e9;
export const MOST_SIZES = 5;
const MOST_STEPS = 60;
export const MOST_LOCKS = 20;

const pair = v.tuple([v.string(), v.string()]);
const amount = v.pipe(v.number(), v.minValue(0));
const share = v.pipe(amount, v.maxValue(1));
const percentages = v.pipe(
  v.array(v.pipe(amount, v.minValue(1), v.maxValue(ALL_IN))),
  v.maxLength(MOST_SIZES),
);
/** Actions, and the cards between the streets. */
const path = v.pipe(v.array(v.string()), v.maxLength(MOST_STEPS));

const lock = v.object({
  path,
  /** Those of the decision. The lock is idle while the tree has others. */
  actions,
  /** A habit or a style. */
  character: v.nullable(v.string()),
  /** Painted over the character, or else over the solve: the chance of each action. */
  squares: v.record(v.picklist(HANDS), v.array(share)),
  /** The same for kinds of hand. Squares go over these. */
  kinds: v.record(v.string(), v.array(share)),
});

export const solveSpotSchema = v.object({
  positions: v.tuple([v.pipe(v.string(), v.maxLength(8)), v.pipe(v.string(), v.maxLength(8))]),
  table: v.object({
    board: v.pipe(cards, v.minLength(3), v.maxLength(5)),
    pot: positive,
    stack: positive,
    structure,
    bigBlind: positive,
    standings: v.nullable(
      v.object({
        prizes: v.array(amount),
        elsewhere: v.pipe(v.array(count), v.minLength(SEAT_RANGE[0]), v.maxLength(SEAT_RANGE[1])),
      }),
    ),
  }),
  ranges: pair,
  /** For the flop, the turn and the river. */
  sizes: v.pipe(v.array(v.object({ bets: percentages, raises: percentages })), v.length(3)),
  rake: v.object({ share, cap: v.nullable(amount) }),
  exact: v.pipe(actions, v.maxLength(MOST_STEPS)),
  given: count,
  locks: v.pipe(v.array(lock), v.maxLength(MOST_LOCKS)),
  path,
  /** How many of the path's steps have been taken. The rest are ahead. */
  depth: count,
});

export type SolveSpot = v.InferOutput<typeof solveSpotSchema>;
export type Lock = v.InferOutput<typeof lock>;

export const USUAL_SIZES: SolveSpot["sizes"] = [
  { bets: [33, 75], raises: [60] },
  { bets: [75], raises: [60] },
  { bets: [75], raises: [100] },
];

/** Null while a preset is to be chosen. */
export const solveSpot = draft<SolveSpot | null>("solve-1", v.nullable(solveSpotSchema), null);
