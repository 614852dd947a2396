/** Version 0.1.0 stored no `isTournament`, and took every hand with an event for a tournament's. */

import type { HandSource } from "../../workers/protocol";

const NUMBERED = /Tournament #|\bLevel ?([0-9]+|[IVXLC]+)$/;
const CASH = /\b(cash|ring)\b/i;
const TOURNAMENT = new RegExp(
  "\\b(tournament|tourney|championship|main event|event #?[0-9]+|final table|freeroll|freezeout" +
    "|satellite|(sit|spin) ?(&|and|'?n'?) ?go|mtt|sng|wsop|wpt|ept|world series)\\b",
  "i",
);

/** Such a hand moves to cash if its event says so, or if it was played for money. */
export function wasTournament({ event, currency, chipsPerUnit, rake }: HandSource): boolean {
  if (NUMBERED.test(event)) return true;
  if (!event || CASH.test(event)) return false;
  return TOURNAMENT.test(event) || !(currency || chipsPerUnit > 1 || rake > 0);
}
