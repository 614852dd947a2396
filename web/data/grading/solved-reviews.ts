/** Keeps solved reviews between visits. Where storage fails, a decision is simply solved again. */

import type { FinishedHand } from "../finished-hand";
import { showWritten } from "../ledger/archive";
import type { Reviewed } from "../ledger/graded";
import { fileSolved, type SolvedReviews, solvedReviewsOf } from "../ledger/ledger";
import type { Store } from "../storage/store";

/** Storage that has gone silent must not keep a review from opening. */
const RECALL_PATIENCE_MS = 2000;

export function recallSolved(store: Store, { id }: FinishedHand): Promise<SolvedReviews> {
  return new Promise((resolve) => {
    const giveUp = () => resolve({});
    setTimeout(giveUp, RECALL_PATIENCE_MS);
    store
      .database()
      .then((database) => solvedReviewsOf(database, id))
      .then(resolve, giveUp);
  });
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
