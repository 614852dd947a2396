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
  /** When the import that brought it began. */
  importedAt?: number | undefined;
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
  return table?.cast ?? players.map((one, player) => (player === you ? "you" : one));
}

/** Null if the cards that the file calls yours cannot be this player's. */
export function withYou(hand: FinishedHand, you: number): FinishedHand | null {
  if (!hand.source?.ownCards) return { ...hand, you };
  const [{ ownCards = [], ...source }, { holes, runout }] = [hand.source, hand.record];
  const isOwn = (card: string) => ownCards.includes(card);
  const fits = (hole: string[], player: number) =>
    player === you ? hole.every(isOwn) : !hole.some(isOwn);
  if (!holes.every(fits) || runout.some(isOwn)) return null;
  const record = {
    ...hand.record,
    holes: holes.map((hole, player) => (player === you ? ownCards : hole)),
  };
  return { ...hand, you, record, source };
}
