/** Imported hands whose file gives your cards, but not your name. */

import { signal } from "@preact/signals";
import { claimPlayer } from "../storage/players";
import type { Store } from "../storage/store";

/** By hand's id: the keys of the players who could be you. */
export const unclaimed = signal(new Map<string, string[]>());

export async function claim(store: Store, key: string): Promise<void> {
  const all = [...unclaimed.value];
  await claimPlayer(
    store,
    key,
    all.flatMap(([id, keys]) => (keys.includes(key) ? id : [])),
  );
  unclaimed.value = new Map([...unclaimed.value].filter(([, keys]) => !keys.includes(key)));
}
