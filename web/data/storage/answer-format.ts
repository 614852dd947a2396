/** One answer given in training. All progress and every schedule of repeats follow from these. */

import * as v from "valibot";
import { character, count, id, record, time } from "./fields";

/** Version 2 added these. */
export const LATER_EXERCISES = ["postflop", "my-ranges", "bubble"] as const;
const PLAIN_EXERCISES = ["drill", "ranges", "showdown", "outs", "price", "bubble"] as const;
export type PlainExercise = (typeof PLAIN_EXERCISES)[number];

const shared = { id, time, score: v.pipe(v.number(), v.minValue(0), v.maxValue(1)) };

export const answer = v.variant("exercise", [
  v.object({ ...shared, exercise: v.literal("puzzles"), hand: id, at: count }),
  v.object({
    ...shared,
    exercise: v.literal("postflop"),
    pot: v.picklist(["raised", "3-bet"]),
    you: id,
    rival: id,
    street: v.picklist(["flop", "turn", "river"]),
    loss: v.number(),
    missed: v.optional(v.object({ record, player: count, opponent: v.nullable(character) })),
  }),
  v.object({ ...shared, exercise: v.literal("my-ranges"), range: id, hand: id }),
  v.object({ ...shared, exercise: v.picklist(PLAIN_EXERCISES) }),
]);

export type Answer = v.InferOutput<typeof answer>;
export type Exercise = Answer["exercise"];
export type AnswerTo<E extends Exercise> = Extract<Answer, { exercise: E }>;
