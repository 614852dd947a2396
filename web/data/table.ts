/** A table, as it is stored. `game/` plays it. */

import type { Difficulty, HandRecord, Seating, Stakes, Structure } from "../../workers/protocol";
import type { CharacterId } from "./cast";

export const YOUR_SEAT = 0;
export const SEAT_RANGE = [2, 10] as const;
export const DIFFICULTIES: readonly Difficulty[] = ["easy", "medium", "hard", "expert"];
export const STRUCTURES: readonly Structure[] = ["no-limit", "pot-limit", "fixed-limit"];

export interface Tournament {
  handsPerLevel: number;
  /** In points, from first place down. A tournament that was begun without them has none. */
  prizes?: number[] | undefined;
}

/** `hand` is the number of the hand that took the seat's last chip. */
export interface Knockout {
  seat: number;
  place: number;
  hand: number;
}

export interface TableRules {
  seats: number;
  /** In a tournament, those of the first level. */
  stakes: Stakes;
  /** The buy-in, in big blinds. */
  depth: number;
  difficulty: Difficulty;
  /** Opponents who are sure of a seat. The rest are drawn. */
  invited: CharacterId[];
  /** Null for a cash game. */
  tournament: Tournament | null;
}

/** All there is to a table, as one plain value that survives JSON. It is stored as it stands. */
export interface TableState {
  id: string;
  /** Tabs are in rising order of this. */
  place: number;
  /** For a practice table, the query that leads back to it. */
  address: string | null;
  rules: TableRules;
  /** Makes the cast, the cards and the bots repeat. */
  seed: number | null;
  /** Fixes every bot's luck in advance, so that a reload cannot draw it again. */
  botSeed: number;
  /** By seat. */
  cast: CharacterId[];
  /** By seat: as the hand began while it runs, and as it left them once it is over. */
  stacks: number[];
  /** Your winnings over the finished hands. */
  net: number;
  /** Who is out of the tournament, in the order that they fell. */
  knockouts: Knockout[];
  firstButton: number;
  handNumber: number;
  hand: { id: string; record: HandRecord; seating: Seating } | null;
  /** Once you leave, how many actions the hand had. From there on you check or fold. */
  leftAt: number | null;
}
