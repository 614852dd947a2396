/** Keeps solved reviews between visits. Where storage fails, a decision is simply solved again. */

import type { FinishedHand } from "../finished-hand";
import { showWritten } from "../ledger/archive";
import type { Reviewed } from "../ledger/graded";
import { fileSolved, type SolvedReviews, solvedReviewsOf } from "../ledger/ledger";
import type { Store } from "../storage/store";
import { recall } from "./recall";

export function recallSolved(store: Store, { id }: FinishedHand): Promise<SolvedReviews> {
  return recall(store, (database) => solvedReviewsOf(database, id), {});
}

/** With `yours`, all your decisions in the hand, history and statistics take the new grade too. */
export function keepSolved(
  store: Store,
  hand: FinishedHand,
  reviews: SolvedReviews,
  yours: Reviewed[] | null,
): void {
  store
    .database()
    .then((database) => fileSolved(database, hand, reviews, yours))
    .then(showWritten, console.warn);
}
