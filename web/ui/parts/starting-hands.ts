/** The 169 kinds of starting hand, row by row from AA, with suited hands above the diagonal. */

import type { Card } from "../../../workers/protocol";

export const RANKS = [..."AKQJT98765432"];

export const SIDE = RANKS.length;

export const HANDS = RANKS.flatMap((first, row) =>
  RANKS.map((second, column) => {
    if (row === column) return first + second;
    return row < column ? `${first}${second}s` : `${second}${first}o`;
  }),
);

/** The place in `HANDS` of two cards, in either order. */
export function squareOf(cards: Card[]): number {
  const ranks = cards.map((card) => RANKS.indexOf(card.charAt(0)));
  const [top, kicker] = [Math.min(...ranks), Math.max(...ranks)];
  const isSuited = cards[0]?.charAt(1) === cards[1]?.charAt(1);
  return isSuited ? top * SIDE + kicker : kicker * SIDE + top;
}
