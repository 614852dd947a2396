/** A hand that is over, as it is stored. */

import type { Difficulty, HandRecord, HandSource, HandView, Style } from "../../workers/protocol";
import type { Sitter } from "./cast";
import { wasTournament } from "./event-names";
import type { TableState } from "./table";

export interface FinishedHand {
  id: string;
  /** When it ended, in milliseconds since 1970. */
  time: number;
  record: HandRecord;
  /** Your index among the players. */
  you: number | null;
  players: { name: string; style: Style | null }[];
  result: NonNullable<HandView["result"]>;
  /** Only on an imported hand, whose `result` is as the card room paid it. */
  source?: HandSource | undefined;
  /** Null for a hand that was not played here. `cast` is by player. */
  table:
    | (Pick<TableState, "id" | "cast" | "seed" | "botSeed" | "leftAt"> & {
        number: number;
        difficulty: Difficulty;
        tournament?: { level: number } | undefined;
      })
    | null;
}

/** Played here or imported. */
export function isTournamentHand({ table, source }: FinishedHand): boolean {
  return source ? (source.isTournament ?? wasTournament(source)) : Boolean(table?.tournament);
}

/** By player. */
export function castOf({ table, players, you }: FinishedHand): Sitter[] {
  return table?.cast ?? players.map(({ name }, player) => (player === you ? "you" : { name }));
}
