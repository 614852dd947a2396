/** A player's own way to play one spot before the flop. */

import * as v from "valibot";
import { id, positive, time } from "./fields";

const text = v.string();

export const ownRange = v.object({
  id,
  time,
  name: text,
  spot: v.object({
    seats: positive,
    depth: positive,
    ante: v.boolean(),
    position: text,
    facing: text,
    rival: text,
  }),
  plays: v.object({ call: text, raise: text, allIn: text }),
});

export type OwnRange = v.InferOutput<typeof ownRange>;
