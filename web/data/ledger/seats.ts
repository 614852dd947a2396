/** Who sat in each hand, and what they did. Only the pages about opponents read these. */

import { type HandSummary, STATISTICS } from "../../../workers/protocol";
import type { CharacterId } from "../cast";
import type { FinishedHand } from "../finished-hand";
import { keyOfSeat, namedBy } from "../player-keys";
import { SEAT_RANGE } from "../table";
import { ABSENT, cardCode, copyColumns, placeIn, type Row } from "./blocks";
import { type HudStats, hudKeyOf, type StatCounts } from "./hud-stats";

/** Fewer than a block has, since each hand that is played writes one of these again. */
export const HANDS_IN_SEATS = 100;
const SEATS = SEAT_RANGE[1];
const WIDTH = STATISTICS.length;

/** Ten places for each hand. */
export interface Seats {
  /** Players' keys. An empty one stands for nobody. */
  keys: string[];
  who: Uint16Array;
  /** In big blinds. */
  net: Float32Array;
  cards: Uint8Array;
  counts: Uint8Array;
  chances: Uint8Array;
}

/** One player in one hand. */
export interface Seat {
  row: Row;
  seats: Seats;
  place: number;
}

export function emptySeats(): Seats {
  const places = HANDS_IN_SEATS * SEATS;
  return {
    keys: [""],
    who: new Uint16Array(places),
    net: new Float32Array(places),
    cards: new Uint8Array(2 * places).fill(ABSENT),
    counts: new Uint8Array(WIDTH * places),
    chances: new Uint8Array(WIDTH * places),
  };
}

function placesOf(row: number): number[] {
  return Array.from({ length: SEATS }, (_, player) => (row % HANDS_IN_SEATS) * SEATS + player);
}

/** You have a place only in a hand that was played here, for the HUD. */
export function writeSeats(seats: Seats, row: number, hand: FinishedHand, summary: HandSummary) {
  for (const [player, place] of placesOf(row).entries()) {
    const [told, hole] = [summary.players[player], hand.record.holes[player] ?? []];
    const key = told && (hand.table || player !== hand.you) && keyOfSeat(hand, player);
    seats.who[place] = placeIn(seats.keys, key || "");
    if (!key) continue;
    seats.net[place] = (hand.result.net[player] ?? 0) / hand.record.setup.bigBlind;
    if (!hand.table) seats.cards.set(hole.map(cardCode), 2 * place);
    seats.counts.set(told.counts, WIDTH * place);
    seats.chances.set(told.chances, WIDTH * place);
  }
}

/** As `copyRow`. */
export function copySeats(from: Seats, to: Seats, row: number): void {
  copyColumns(from, to, row % HANDS_IN_SEATS, HANDS_IN_SEATS);
  for (const who of placesOf(row).map((place) => from.who[place] as number))
    to.keys[who] = from.keys[who] as string;
}

export function forgetAbsentNames(seats: Seats): void {
  const present = new Set(seats.who);
  seats.keys = seats.keys.map((key, who) => (present.has(who) ? key : ""));
}

/** Adds a hand's regulars to the HUD's counts, or with a sign of -1 takes them out. */
export function countInHud(
  habits: HudStats,
  seats: Seats,
  row: number,
  isTournament: boolean,
  sign: number,
) {
  for (const place of placesOf(row).filter((place) => seats.who[place])) {
    const { room, name } = namedBy(seats.keys[seats.who[place] as number] as string);
    if (room !== null) continue;
    const key = hudKeyOf(name as CharacterId, isTournament);
    const sum = (column: keyof StatCounts) =>
      STATISTICS.map(
        (_, n) =>
          (habits[key]?.[column][n] ?? 0) + sign * (seats[column][WIDTH * place + n] as number),
      );
    habits[key] = { counts: sum("counts"), chances: sum("chances") };
  }
}

/** By player's key, in the order of the rows. */
export function seatsByPlayer(all: Seats[], rows: Row[]): Map<string, Seat[]> {
  const found = new Map<string, Seat[]>();
  for (const row of rows) {
    const [seats, first] = [
      all[Math.floor(row.number / HANDS_IN_SEATS)],
      (row.number % HANDS_IN_SEATS) * SEATS,
    ];
    for (let place = first; seats && place < first + SEATS; place++) {
      const key = seats.keys[seats.who[place] as number];
      if (key && !found.get(key)?.push({ row, seats, place }))
        found.set(key, [{ row, seats, place }]);
    }
  }
  return found;
}

export function countsOf(sat: Seat[]): StatCounts {
  const sum = (column: keyof StatCounts) =>
    STATISTICS.map((_, n) =>
      sat.reduce((all, { seats, place }) => all + (seats[column][WIDTH * place + n] as number), 0),
    );
  return { counts: sum("counts"), chances: sum("chances") };
}
