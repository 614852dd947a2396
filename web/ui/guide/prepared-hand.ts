/**
 * The guide's hand. You have ace-king on the button and flop top pair. A calling station, who will
 * stay to the end, has the same pair with a lower kicker. The bots play it as they play any hand.
 */

import type { Card, HandRecord } from "../../../workers/protocol";
import type { CharacterId } from "../../data/cast";
import { type TableRules, YOUR_SEAT } from "../../data/table";
import { DEFAULT_RULES } from "../../game/state";

const RIVAL: CharacterId = "bear";
const YOURS = ["As", "Kh"];
const RIVALS = ["Kd", "Qd"];
const OTHERS = [
  ["8c", "3d"],
  ["Tc", "2h"],
  ["8h", "2s"],
  ["8d", "3c"],
];
const RUNOUT = ["Ks", "7h", "2c", "4c", "9s"];
const NUMBERED: Card[] = [..."23456789TJQKA"].flatMap((rank) =>
  [..."cdhs"].map((suit) => rank + suit),
);

export const PREPARED_RULES: TableRules = { ...DEFAULT_RULES, invited: [RIVAL] };
export const PREPARED_BUTTON = YOUR_SEAT;

/** In the order of dealing: a card at a time round the table, and one burnt before each street. */
export function preparedDeck(castBySeat: CharacterId[]): number[] {
  const holes = [...OTHERS, YOURS];
  holes.splice(castBySeat.indexOf(RIVAL) - 1, 0, RIVALS);
  const dealt = [0, 1].flatMap((round) => holes.map((hole) => hole[round]));
  const spare = NUMBERED.filter((card) => !dealt.includes(card) && !RUNOUT.includes(card));
  const streets = [RUNOUT.slice(0, 3), RUNOUT.slice(3, 4), RUNOUT.slice(4)];
  const board = streets.flatMap((cards) => [spare.pop(), ...cards]);
  return [...dealt, ...board, ...spare].map((card) => NUMBERED.indexOf(card as Card));
}

export function isPrepared({ holes, runout }: HandRecord): boolean {
  const prepared = [YOURS, RIVALS, ...OTHERS];
  return `${runout}` === `${RUNOUT}` && `${[...holes].sort()}` === `${prepared.sort()}`;
}
