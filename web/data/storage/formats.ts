/** The records that are stored, as docs/stored-formats.md describes them. */

import * as v from "valibot";
import type { Style } from "../../../workers/protocol";
import { STYLE_NAMES } from "../cast";
import type { FinishedHand } from "../finished-hand";
import { SEAT_RANGE, type TableState, YOUR_SEAT } from "../table";
import { type Answer, answer, LATER_EXERCISES } from "./answer-format";
import {
  cards,
  characters,
  count,
  counts,
  difficulty,
  id,
  integer,
  positive,
  prizes,
  record,
  structure,
  time,
} from "./fields";
import { type OwnRange, ownRange } from "./range-format";

const NEWEST_VERSIONS: Record<Kind, number> = {
  tables: 2,
  hands: 2,
  stars: 1,
  answers: 2,
  ranges: 1,
  notes: 1,
  players: 1,
};

const style = v.nullable(v.picklist(Object.keys(STYLE_NAMES) as Style[]));

function seatsAgree({ rules, cast, stacks, firstButton, hand, ...table }: TableState): boolean {
  const { seats } = rules;
  const isSeated =
    seats >= SEAT_RANGE[0] &&
    seats <= SEAT_RANGE[1] &&
    firstButton < seats &&
    cast[YOUR_SEAT] === "you" &&
    [cast.length, new Set(cast).size, stacks.length].every((length) => length === seats);
  if (!hand || !isSeated) return isSeated;
  const { button, small, big, order } = hand.seating;
  const absent = table.knockouts.filter((each) => each.hand < table.handNumber);
  const everyone = [...order, ...absent.map(({ seat }) => seat)];
  return (
    [everyone.length, new Set(everyone).size].every((length) => length === seats) &&
    hand.record.holes.length === order.length &&
    order.includes(YOUR_SEAT) &&
    [button, small, big, ...everyone].every((seat) => seat < seats)
  );
}

/** A tournament has one knockout for each empty stack, and a cash game has none. */
function knockoutsAgree({ rules, stacks, knockouts }: TableState): boolean {
  const empty = stacks.flatMap((stack, seat) => (rules.tournament && !stack ? [seat] : []));
  return String(empty) === String(knockouts.map(({ seat }) => seat).sort());
}

const table: v.GenericSchema<unknown, TableState> = v.pipe(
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
      tournament: v.nullable(v.object({ handsPerLevel: positive, prizes })),
    }),
    seed: v.nullable(count),
    botSeed: count,
    cast: characters,
    stacks: counts,
    net: integer,
    knockouts: v.array(v.object({ seat: count, place: positive, hand: positive })),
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
  v.check(knockoutsAgree),
);

function playersAgree({ record, you, players, result, source, table }: FinishedHand): boolean {
  const { length } = players;
  const byPlayer = [record.holes, record.setup.stacks, result.stacks, result.net, table?.cast];
  return (
    length >= SEAT_RANGE[0] &&
    length <= SEAT_RANGE[1] &&
    [...byPlayer, source?.cashOutFees, source?.insurance].every(
      (list) => !list || list.length === length,
    ) &&
    [you ?? 0, ...(source?.cashedOut ?? []), ...(source?.unknownStacks ?? [])].every(
      (player) => player < length,
    )
  );
}

const hand: v.GenericSchema<FinishedHand> = v.pipe(
  v.object({
    id,
    time,
    record,
    you: v.nullable(count),
    players: v.array(
      v.object({
        name: v.string(),
        style,
      }),
    ),
    result: v.object({ stacks: counts, net: v.array(integer) }),
    source: v.optional(
      v.object({
        number: v.string(),
        room: v.optional(v.string()),
        event: v.string(),
        isTournament: v.optional(v.boolean()),
        currency: v.pipe(v.string(), v.regex(/^([A-Z]{3})?$/)),
        chipsPerUnit: v.picklist([1, 1e2, 1e3, 1e4, 1e5, 1e6]),
        rake: count,
        reruns: v.array(cards),
        cashedOut: counts,
        cashOutFees: v.optional(counts),
        insurance: v.optional(v.array(integer)),
        drop: v.optional(count),
        unknownStacks: v.optional(counts),
        isDoubleBoard: v.optional(v.boolean()),
        ownCards: v.optional(cards),
      }),
    ),
    importedAt: v.optional(time),
    table: v.nullable(
      v.object({
        id,
        number: positive,
        cast: characters,
        difficulty,
        seed: v.nullable(count),
        botSeed: count,
        leftAt: v.nullable(count),
        tournament: v.optional(v.object({ level: positive })),
      }),
    ),
  }),
  v.check((hand) => playersAgree(hand)),
);

export interface Kinds {
  tables: TableState;
  hands: FinishedHand;
  stars: { id: string };
  answers: Answer;
  ranges: OwnRange;
  /** Under its hand's id. */
  notes: { id: string; time: number; text: string };
  /** What you have said of a player in imported hands. */
  players: { id: string; time: number; style: Style | null; isYou: boolean };
}
export type Kind = keyof Kinds;
export type Flaw = "damaged" | "newer";

const SCHEMAS: { [K in Kind]: v.GenericSchema<unknown, Kinds[K]> } = {
  tables: table,
  hands: hand,
  stars: v.object({ id }),
  answers: answer,
  ranges: ownRange,
  notes: v.object({ id, time, text: v.string() }),
  players: v.object({ id, time, style, isYou: v.boolean() }),
};

export function isKind(name: string): name is Kind {
  return Object.hasOwn(SCHEMAS, name);
}

/** With the lowest version that holds it, so that an older page can use all that it understands. */
export function versioned<T extends object>(value: T): T & { version: number } {
  const { rules, record, exercise } = value as Partial<
    TableState & FinishedHand & Pick<Answer, "exercise">
  >;
  const needsSecond =
    rules?.tournament?.prizes ??
    record?.setup.prizes ??
    record?.setup.isBombPot ??
    record?.setup.hasSmallRaises ??
    LATER_EXERCISES.find((name) => name === exercise);
  return { version: needsSecond ? 2 : 1, ...value };
}

export function readRecord<K extends Kind>(kind: K, stored: unknown): Kinds[K] | Flaw {
  if (!v.is(v.object({ version: positive }), stored)) return "damaged";
  if (stored.version > NEWEST_VERSIONS[kind]) return "newer";
  const { success, output } = v.safeParse(SCHEMAS[kind], stored, { abortEarly: true });
  return success ? (output as Kinds[K]) : "damaged";
}
