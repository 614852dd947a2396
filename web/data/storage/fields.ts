/** The kinds of value that stored records and links are made of. */

import * as v from "valibot";
import type { Action, HandRecord } from "../../../workers/protocol";
import { CAST, type CharacterId } from "../cast";
import { DIFFICULTIES, STRUCTURES } from "../table";

/** Hand histories write a year in four digits. */
const LATEST_TIME = Date.UTC(10_000, 0) - 1;

export const integer = v.pipe(v.number(), v.safeInteger());
export const count = v.pipe(integer, v.minValue(0));
export const positive = v.pipe(integer, v.minValue(1));
export const time = v.pipe(count, v.maxValue(LATEST_TIME));
export const id = v.pipe(v.string(), v.nonEmpty());
export const cards = v.array(v.pipe(v.string(), v.regex(/^[2-9TJQKA][cdhs]$/)));
export const character = v.picklist(Object.keys(CAST) as CharacterId[]);
export const characters = v.array(character);
export const structure = v.picklist(STRUCTURES);
export const difficulty = v.picklist(DIFFICULTIES);
export const actions = v.array(
  v.custom<Action>((text) => typeof text === "string" && /^(f|cc|cbr \d{1,15})$/.test(text)),
);
export const prizes = v.optional(v.array(v.pipe(v.number(), v.minValue(0))));
export const counts = v.array(count);

export const record: v.GenericSchema<HandRecord> = v.object({
  setup: v.object({
    structure,
    stacks: counts,
    blinds: counts,
    posts: counts,
    antes: counts,
    smallBlind: count,
    bigBlind: positive,
    minBet: positive,
    bigBet: count,
    prizes,
    isBombPot: v.optional(v.boolean()),
    hasSmallRaises: v.optional(v.boolean()),
  }),
  holes: v.array(cards),
  runout: cards,
  actions,
  mucked: counts,
});
