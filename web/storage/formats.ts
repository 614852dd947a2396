/** The records that are stored, as docs/stored-formats.md describes them. */

import * as v from "valibot";
import type { Action, HandRecord, Style } from "../../workers/protocol";
import { CAST, type CharacterId, STYLE_NAMES } from "../cast/cast";
import {
  DIFFICULTIES,
  type FinishedHand,
  SEAT_RANGE,
  STRUCTURES,
  type TableState,
  YOUR_SEAT,
} from "../table/state";

export const RECORD_VERSION = 1;

const integer = v.pipe(v.number(), v.safeInteger());
const count = v.pipe(integer, v.minValue(0));
const counts = v.array(count);
const positive = v.pipe(integer, v.minValue(1));
const id = v.pipe(v.string(), v.nonEmpty());
const cards = v.array(v.pipe(v.string(), v.regex(/^[2-9TJQKA][cdhs]$/)));
const characters = v.array(v.picklist(Object.keys(CAST) as CharacterId[]));
const structure = v.picklist(STRUCTURES);
const difficulty = v.picklist(DIFFICULTIES);
const action = v.custom<Action>(
  (text) => typeof text === "string" && /^(f|cc|cbr \d+)$/.test(text),
);

const record: v.GenericSchema<HandRecord> = v.object({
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
  }),
  holes: v.array(cards),
  runout: cards,
  actions: v.array(action),
  mucked: counts,
});

function seatsAgree({ rules: { seats }, cast, stacks, firstButton, hand }: TableState): boolean {
  const isSeated =
    seats >= SEAT_RANGE[0] &&
    seats <= SEAT_RANGE[1] &&
    firstButton < seats &&
    cast[YOUR_SEAT] === "you" &&
    [cast.length, new Set(cast).size, stacks.length].every((length) => length === seats);
  if (!hand || !isSeated) return isSeated;
  const { button, small, big, order } = hand.seating;
  return (
    [order.length, new Set(order).size, hand.record.holes.length].every((n) => n === seats) &&
    [button, small, big, ...order].every((seat) => seat < seats)
  );
}

const table: v.GenericSchema<TableState> = v.pipe(
  v.object({
    id,
    place: count,
    address: v.nullable(v.string()),
    rules: v.object({
      seats: count,
      stakes: v.object({
        structure,
        smallBlind: count,
        bigBlind: positive,
        ante: count,
        bigBlindAnte: count,
        straddle: v.boolean(),
      }),
      depth: positive,
      difficulty,
      invited: characters,
    }),
    seed: v.nullable(count),
    botSeed: count,
    cast: characters,
    stacks: counts,
    net: integer,
    firstButton: count,
    handNumber: count,
    hand: v.nullable(
      v.object({
        id,
        record,
        seating: v.object({ button: count, small: count, big: count, order: counts }),
      }),
    ),
    leftAt: v.nullable(count),
  }),
  v.check(seatsAgree),
);

const hand: v.GenericSchema<FinishedHand> = v.pipe(
  v.object({
    id,
    time: count,
    record,
    you: v.nullable(count),
    players: v.array(
      v.object({
        name: v.string(),
        style: v.nullable(v.picklist(Object.keys(STYLE_NAMES) as Style[])),
      }),
    ),
    result: v.object({ stacks: counts, net: v.array(integer) }),
    source: v.optional(
      v.object({
        number: v.string(),
        event: v.string(),
        currency: v.pipe(v.string(), v.regex(/^([A-Z]{3})?$/)),
        chipsPerUnit: positive,
        rake: count,
        reruns: v.array(cards),
        cashedOut: counts,
      }),
    ),
    table: v.nullable(
      v.object({
        id,
        number: positive,
        cast: characters,
        difficulty,
        seed: v.nullable(count),
        botSeed: count,
        leftAt: v.nullable(count),
      }),
    ),
  }),
  v.check(
    ({ record, you, players, result, table }) =>
      (you ?? 0) < players.length &&
      [record.holes, record.setup.stacks, result.stacks, result.net, table?.cast ?? players].every(
        (list) => list.length === players.length,
      ),
  ),
);

export interface Kinds {
  tables: TableState;
  hands: FinishedHand;
  stars: { id: string };
}
export type Kind = keyof Kinds;
export type Flaw = "damaged" | "newer";

const SCHEMAS: { [K in Kind]: v.GenericSchema<Kinds[K]> } = {
  tables: table,
  hands: hand,
  stars: v.object({ id }),
};

export function isKind(name: string): name is Kind {
  return Object.hasOwn(SCHEMAS, name);
}

export function versioned<T extends object>(value: T): T & { version: number } {
  return { version: RECORD_VERSION, ...value };
}

export function readRecord<K extends Kind>(kind: K, stored: unknown): Kinds[K] | Flaw {
  if (!v.is(v.object({ version: positive }), stored)) return "damaged";
  if (stored.version > RECORD_VERSION) return "newer";
  const { success, output } = v.safeParse(SCHEMAS[kind], stored, { abortEarly: true });
  return success ? (output as Kinds[K]) : "damaged";
}
