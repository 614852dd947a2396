/** What you have written about a hand. */

import { readRecord, versioned } from "./formats";
import type { Store } from "./store";

export const LONGEST_NOTE = 4000;

export async function readNote(store: Store, id: string): Promise<string> {
  const note = readRecord("notes", await (await store.database()).get("notes", id));
  return typeof note === "string" ? "" : note.text;
}

export async function notedIds(store: Store): Promise<Set<string>> {
  return new Set((await (await store.database()).getAllKeys("notes")) as string[]);
}

/** A blank note is none. */
export async function saveNote(store: Store, id: string, text: string): Promise<void> {
  const [database, note] = [await store.database(), versioned({ id, time: Date.now(), text })];
  await (text.trim() ? database.put("notes", note) : database.delete("notes", id));
}
