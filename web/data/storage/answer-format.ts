/** One answer given in training. All progress and every puzzle's schedule follow from these. */

import * as v from "valibot";
import { count, id, time } from "./fields";

const EXERCISES = ["drill", "puzzles", "ranges", "showdown", "outs", "price"] as const;
export type Exercise = (typeof EXERCISES)[number];

const shared = { id, time, score: v.pipe(v.number(), v.minValue(0), v.maxValue(1)) };

export const answer = v.variant("exercise", [
  v.object({
    ...shared,
    exercise: v.literal("puzzles"),
    hand: id,
    at: count,
  }),
  v.object({ ...shared, exercise: v.picklist(EXERCISES.filter((name) => name !== "puzzles")) }),
]);

export type Answer = v.InferOutput<typeof answer>;
