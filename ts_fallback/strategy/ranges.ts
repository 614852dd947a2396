/** What a player is believed to hold. */

import { lruCache } from "../builtins";
import type { Cards } from "../cards/card";
import { boardPrepare, standing } from "../kernel/board";

export const rankedBoard = lruCache(4, (cards: Cards) => cards.join(), boardPrepare);

/** A weight for each holding. Holdings that the board blocks keep theirs, and are skipped. */
export class Range {
  constructor(readonly weights: Float64Array) {}

  /** How every holding fares against this range. */
  readonly standing = lruCache(
    1,
    (board: Cards) => board.join(),
    (board) => standing(rankedBoard(board), this.weights),
  );
}
