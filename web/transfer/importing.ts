/** Reads hand histories into storage, a slice at a time, so that play never waits long. */

import type { PortableHand, RefusedHand } from "../../workers/files-protocol";
import type { Pool } from "../../workers/pool";
import { readText } from "../storage/file-text";
import { addHands } from "../storage/hands";
import { MOST_HISTORY_MB } from "../storage/limits";
import type { Store } from "../storage/store";
import type { FinishedHand } from "../table/state";

/** About 40 hands of PokerStars text. */
const SLICE_LENGTH = 40_000;
const MOST_NAMED = 200;

export interface ImportReport {
  added: number;
  known: number;
  otherGames: number;
  refused: number;
  /** The first of the refused. */
  named: RefusedHand[];
}

export interface ImportJob {
  pool: Pool;
  store: Store;
  signal: AbortSignal;
  /** `done` runs from 0 to 1. All that the report counts is stored. */
  onProgress: (report: ImportReport, done: number) => void;
}

export async function importFiles(files: File[], job: ImportJob): Promise<void> {
  const report: ImportReport = { added: 0, known: 0, otherGames: 0, refused: 0, named: [] };
  const total = files.reduce((sum, { size }) => sum + size, 0) || 1;
  let before = 0;
  for (const file of files) {
    job.signal.throwIfAborted();
    const tell = (done: number) =>
      job.onProgress({ ...report }, (before + done * file.size) / total);
    const text = await readHistory(file).catch((error: Error) => {
      refuse(report, [{ id: file.name, error: error.message }]);
    });
    if (text !== undefined) await importText(text, file, report, { ...job, tell });
    tell(1);
    before += file.size;
  }
}

async function importText(
  text: string,
  { name, lastModified }: File,
  report: ImportReport,
  { pool, store, signal, tell }: ImportJob & { tell: (done: number) => void },
): Promise<void> {
  let [rest, place] = ["", 0];
  for (let end = SLICE_LENGTH, isLast = false; !isLast; end += SLICE_LENGTH) {
    isLast = end >= text.length;
    const reply = await pool.ask(
      { op: "import", name, text: rest + text.slice(end - SLICE_LENGTH, end), isLast },
      { priority: "review", needsPython: true, signal },
    );
    rest = reply.rest;
    // Hands with no time of their own take the file's, a millisecond apart to keep their order.
    const hands = reply.hands.map((hand) => toStored(hand, Math.max(lastModified, 0) + place++));
    const added = await addHands(store, hands);
    report.added += added;
    report.known += hands.length - added;
    report.otherGames += reply.otherGames;
    refuse(report, reply.refused);
    if (!isLast) tell(end / text.length);
  }
}

function refuse(report: ImportReport, hands: RefusedHand[]): void {
  report.refused += hands.length;
  report.named = [...report.named, ...hands].slice(0, MOST_NAMED);
}

function toStored({ names, time, ...hand }: PortableHand, otherwise: number): FinishedHand {
  const players = names.map((name) => ({ name, style: null }));
  return { ...hand, time: time ?? otherwise, players, table: null };
}

async function readHistory(file: File): Promise<string> {
  if (file.size > MOST_HISTORY_MB * 1e6)
    throw new Error(`a file may be at most ${MOST_HISTORY_MB} MB`);
  return readText(file);
}
