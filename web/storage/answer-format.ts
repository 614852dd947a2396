/** One answer given in training. All progress and every puzzle's schedule follow from these. */

import * as v from "valibot";

const EXERCISES = ["drill", "puzzles", "ranges", "showdown", "outs", "price"] as const;
export type Exercise = (typeof EXERCISES)[number];

/** The last moment that a `Date` can hold, less room for any schedule. */
const LATEST_TIME = 8e15;

const id = v.pipe(v.string(), v.nonEmpty());
const upTo = (most: number) => v.pipe(v.number(), v.minValue(0), v.maxValue(most));
const shared = { id, time: upTo(LATEST_TIME), score: upTo(1) };

export const answer = v.variant("exercise", [
  v.object({
    ...shared,
    exercise: v.literal("puzzles"),
    hand: id,
    at: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  }),
  v.object({ ...shared, exercise: v.picklist(EXERCISES.filter((name) => name !== "puzzles")) }),
]);

export type Answer = v.InferOutput<typeof answer>;
