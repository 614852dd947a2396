/** The summarised hands, as the history and statistics pages see them. */

import { computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Store } from "../storage/store";
import { describeFailure } from "../storage/wording";
import { type Block, rowsOf } from "./blocks";
import { openLedger, type Written } from "./ledger";
import { archiveProblem } from "./progress";

/** Work in the background redraws a page at most this often. */
const REDRAW_MS = 700;

/** Null until they have been read. */
export const blocks = signal<Block[] | null>(null);
export const rows = computed(() => rowsOf(blocks.value ?? []));

let unshown: Written = new Map();
let isRedrawDue = false;

export function reportProblem(error: unknown): void {
  archiveProblem.value = describeFailure(error);
}

export function showWritten(written: Written): void {
  if (!blocks.peek()) return;
  unshown = new Map([...unshown, ...written]);
  if (isRedrawDue) return;
  isRedrawDue = true;
  setTimeout(() => {
    const shown = [...(blocks.peek() ?? [])];
    // A block beyond the next was reached by another tab, and shows when the page is next opened.
    for (const [number, block] of unshown) if (number <= shown.length) shown[number] = block;
    unshown.clear();
    isRedrawDue = false;
    blocks.value = shown;
  }, REDRAW_MS);
}

export async function loadArchive(store: Store): Promise<void> {
  const database = await store.database();
  await openLedger(database);
  blocks.value = await database.getAll("blocks");
  unshown.clear();
}

/** Reads the blocks afresh as a page opens, since another tab may have added to them. */
export function useArchive(store: Store): void {
  useEffect(() => void loadArchive(store).catch(reportProblem), [store]);
}
