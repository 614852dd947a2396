/** Reads the answers that storage holds. `Store.saveAnswer` writes them. */

import type { Answer, Exercise } from "./answer-format";
import { readOrSetAside, transact } from "./database";
import { readRecord } from "./formats";
import type { Store } from "./store";

export interface Answered {
  count: number;
  /** Oldest first. */
  latest: Answer[];
}

/** With up to `most` of the latest answers. Rejects if storage fails. */
export async function readAnswers(
  store: Store,
  exercise: Exercise,
  most: number,
): Promise<Answered> {
  const since = (time: number) => IDBKeyRange.bound([exercise, time], [exercise, Infinity]);
  return transact(
    await store.database(),
    async (transaction) => {
      const index = transaction.objectStore("answers").index("exercise");
      const count = await index.count(since(0));
      const newest = count > most ? await index.openKeyCursor(since(0), "prev") : null;
      const tooOld = await newest?.advance(most);
      const [, from = 0] = (tooOld?.key ?? []) as [Exercise?, number?];
      const stored = (await index.getAll(since(from))).slice(-most);
      const read = await Promise.all(
        stored.map((each) => readOrSetAside(transaction, "answers", each, store.report)),
      );
      const latest = read.filter((each) => typeof each !== "string");
      return { count: count - stored.length + latest.length, latest };
    },
    ["answers", "aside"],
  );
}

/** Undefined if no usable answer has this id. Rejects if storage fails. */
export async function readAnswer(store: Store, id: string): Promise<Answer | undefined> {
  const found = readRecord("answers", await (await store.database()).get("answers", id));
  return typeof found === "string" ? store.unsaved.answers.get(id) : found;
}
