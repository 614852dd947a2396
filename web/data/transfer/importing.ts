/** Reads hand histories into storage, a slice at a time, so that play never waits long. */

import type { Pool } from "../../../workers/pool";
import {
  type FileRest,
  type ImportedHand,
  type ImportRequest,
  type RefusedHand,
  SLICE_BYTES,
} from "../../../workers/protocol";
import { fileImported, type IncomingHand } from "../storage/imported-hands";
import { MOST_HISTORY_MB } from "../storage/limits";
import type { Store } from "../storage/store";
import { importTask, type TaskOutcome } from "./task";

const MOST_NAMED = 200;
const UNREADABLE = "it cannot be read. It may be a folder, or have changed since it was chosen";

export interface Report {
  added: number;
  repaired: number;
  known: number;
  otherGames: number;
  refused: number;
  /** The first of the refused. */
  named: RefusedHand[];
}

interface ImportJob {
  pool: Pool;
  store: Store;
  signal: AbortSignal;
  /** All that it counts is stored. */
  report: Report;
  onProgress: (bytes: number) => void;
}

/** The files of the running import, read or not. */
let queue: File[] = [];

/** Files that come during an import join it. */
export function importFiles(
  files: File[],
  pool: Pool,
  store: Store,
  describe: (report: Report) => TaskOutcome,
): void {
  if (files.length === 0) return;
  queue = importTask.isRunning ? queue.concat(files) : files;
  void importTask.run(async (signal, tell) => {
    const report = { added: 0, repaired: 0, known: 0, otherGames: 0, refused: 0, named: [] };
    for (let place = 0, before = 0; place < queue.length; place++) {
      const file = queue[place] as File;
      const onProgress = (bytes: number) => {
        const total = queue.reduce((sum, { size }) => sum + size, 0) || 1;
        tell((before + bytes) / total, describe(report));
      };
      signal.throwIfAborted();
      await importFile(file, { pool, store, signal, report, onProgress });
      onProgress(file.size);
      before += file.size;
    }
  });
}

async function importFile(file: File, job: ImportJob): Promise<void> {
  const { pool, store, signal, report } = job;
  const { name, size, lastModified } = file;
  if (size > MOST_HISTORY_MB * 1e6)
    return refuse(report, [{ id: name, error: `a file may be at most ${MOST_HISTORY_MB} MB` }]);
  let rest: FileRest | null = null;
  let [end, place] = [0, 0];
  do {
    end += SLICE_BYTES;
    const bytes = await inBase64(file.slice(end - SLICE_BYTES, end)).catch(() => null);
    if (bytes === null) return refuse(report, [{ id: name, error: UNREADABLE }]);
    const request: ImportRequest = { op: "import", name, bytes, rest, isLast: end >= size };
    const reply = await pool.ask(request, { priority: "review", signal });
    rest = reply.rest;
    // Hands with no time of their own take the file's, a millisecond apart to keep their order.
    const hands = reply.hands.map((hand) => toIncoming(hand, Math.max(lastModified, 0) + place++));
    const { added, repaired } = await fileImported(store, hands);
    report.added += added;
    report.repaired += repaired;
    report.known += hands.length - added - repaired;
    report.otherGames += reply.otherGames;
    refuse(report, reply.refused);
    job.onProgress(Math.min(end, size));
  } while (rest);
}

async function inBase64(slice: Blob): Promise<string> {
  return btoa(String.fromCharCode(...new Uint8Array(await slice.arrayBuffer())));
}

function refuse(report: Report, hands: RefusedHand[]): void {
  report.refused += hands.length;
  report.named = [...report.named, ...hands].slice(0, MOST_NAMED);
}

function toIncoming(imported: ImportedHand, otherwise: number): IncomingHand {
  const { names, time, formerIds, isExport, ...hand } = imported;
  const players = names.map((name) => ({ name, style: null }));
  return {
    hand: { ...hand, time: time ?? otherwise, players, table: null },
    isDated: time !== null,
    formerIds,
    isExport,
  };
}
