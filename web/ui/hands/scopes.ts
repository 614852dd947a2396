/** The filters that History and Statistics share. Most take their choices from the hands. */

import { labelOf, POT_TYPES, type Row } from "../../data/ledger/blocks";
import { stakesIn } from "../../data/ledger/stakes";
import { counted } from "../parts/wording";
import { sessionsOf } from "./sessions";
import { money } from "./wording";

export type Test = (row: Row) => boolean;

const MOST_SESSIONS = 200;
const UNKNOWN_ROOM = "Unknown room";
const POT_NAMES = ["Limped", "Single-raised", "3-bet", "4-bet or more", "Bomb pot"];
const moment = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

interface Scope {
  title: string;
  test(value: string): Test;
  describe(value: string): string;
  /** Each value that these rows have, with its count of hands, in the order to offer them. */
  choices(rows: Row[]): [string, number][];
}

function describeMoment(time: string): string {
  const date = new Date(Number.parseInt(time, 10));
  return Number.isNaN(date.getTime()) ? time : moment.format(date);
}

function describeStakes(label: string): string {
  const { currency, small, big, structure } = stakesIn(label);
  return big ? `${money(small || 0, currency)}/${money(big, currency)} ${structure}` : label;
}

const codeOfPot = (type: string) => (POT_TYPES as readonly string[]).indexOf(type);

function by(
  title: string,
  valueIn: (row: Row) => string,
  describe: Scope["describe"],
  rank: (value: string) => number,
): Scope {
  return {
    title,
    describe,
    test: (value) => (row) => valueIn(row) === value,
    choices(rows) {
      const hands = new Map<string, number>();
      for (const value of rows.map(valueIn))
        if (value) hands.set(value, (hands.get(value) ?? 0) + 1);
      return [...hands].sort(([a], [b]) => rank(a) - rank(b) || a.localeCompare(b));
    },
  };
}

/** By their names in the address. */
export const SCOPES = {
  session: {
    title: "Session",
    describe: (span) => `Session of ${describeMoment(span)}`,
    test(span) {
      const [first = 0, last = 0] = span.split("-").map(Number);
      return ({ time }) => first <= time && time <= last;
    },
    choices: (rows) =>
      sessionsOf(rows)
        .slice(0, MOST_SESSIONS)
        .map((one) => [`${one[0]?.time}-${one.at(-1)?.time}`, one.length]),
  },
  room: by(
    "Room",
    (row) => labelOf(row, "room") || UNKNOWN_ROOM,
    String,
    () => 0,
  ),
  stake: by(
    "Stake",
    (row) => labelOf(row, "stakes"),
    describeStakes,
    (label) => stakesIn(label).big,
  ),
  players: by(
    "Table size",
    ({ block, at }) => String(block.players[at]),
    (size) => `${size} players`,
    Number,
  ),
  potType: by(
    "Pot type",
    ({ block, at }) => POT_TYPES[block.potType[at] as number] as string,
    (type) => POT_NAMES[codeOfPot(type)] ?? type,
    codeOfPot,
  ),
  import: by(
    "Import",
    (row) => labelOf(row, "batch"),
    (time) => `Imported ${describeMoment(time)}`,
    (time) => -time,
  ),
} satisfies Record<string, Scope>;

export type ScopeName = keyof typeof SCOPES;
export const SCOPE_NAMES = Object.keys(SCOPES) as ScopeName[];
export const SHARED_FILTERS = ["from", "to", ...SCOPE_NAMES, "opponent"];

export function describeChoice(name: ScopeName, [value, hands]: [string, number]): string {
  return `${SCOPES[name].describe(value)} · ${counted(hands, "hand")}`;
}

/** `against` has the numbers of the rows with the chosen opponent. A day is a local one. */
export function scopeTests(query: URLSearchParams, against: Set<number> | null): Test[] {
  const timeAt = (name: string, clock: string) =>
    query.has(name) && Date.parse(`${query.get(name)}T${clock}`);
  const [from, to] = [timeAt("from", "00:00:00"), timeAt("to", "23:59:59.999")];
  return [
    ...SCOPE_NAMES.map((name) => query.get(name) && SCOPES[name].test(query.get(name) as string)),
    from && (({ time }: Row) => time >= from),
    to && (({ time }: Row) => time <= to),
    against && (({ number }: Row) => against.has(number)),
  ].filter((test) => typeof test === "function");
}
