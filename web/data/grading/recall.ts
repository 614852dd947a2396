import type { Database } from "../storage/database";
import type { Store } from "../storage/store";

const PATIENCE_MS = 2000;

/** Storage that fails or has gone silent must not keep a review from opening. */
export function recall<T>(
  store: Store,
  read: (database: Database) => Promise<T>,
  otherwise: T,
): Promise<T> {
  return new Promise((resolve) => {
    const giveUp = () => resolve(otherwise);
    setTimeout(giveUp, PATIENCE_MS);
    store.database().then(read).then(resolve, giveUp);
  });
}
