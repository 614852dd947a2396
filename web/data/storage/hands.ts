/** Single hands and their stars. */

import type { FinishedHand } from "../finished-hand";
import { readOrSetAside, transact } from "./database";
import { versioned } from "./formats";
import type { Store } from "./store";

/** Undefined if no usable hand has this id. Rejects if storage fails. */
export async function readHand(store: Store, id: string): Promise<FinishedHand | undefined> {
  return (
    store.unsaved.hands.get(id) ??
    transact(await store.database(), async (transaction) => {
      const stored = await transaction.objectStore("hands").get(id);
      const hand = stored && (await readOrSetAside(transaction, "hands", stored, store.report));
      return typeof hand === "string" ? undefined : hand;
    })
  );
}

export async function isStarred(store: Store, id: string): Promise<boolean> {
  return (await (await store.database()).count("stars", id)) > 0;
}

export async function starredIds(store: Store): Promise<Set<string>> {
  return new Set((await (await store.database()).getAllKeys("stars")) as string[]);
}

export async function setStar(store: Store, id: string, isSet: boolean): Promise<void> {
  const database = await store.database();
  await (isSet ? database.put("stars", versioned({ id })) : database.delete("stars", id));
}
