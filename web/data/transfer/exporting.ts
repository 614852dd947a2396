/** Writes stored hands as hand histories, a batch at a time. */

import type { Pool } from "../../../workers/pool";
import type { FileFormat, PortableHand, RefusedHand } from "../../../workers/protocol";
import { type FinishedHand, isTournamentHand } from "../finished-hand";
import { readHand } from "../storage/hands";
import { inFiles, MOST_HISTORY_MB } from "../storage/limits";
import type { Store } from "../storage/store";
import { eventOf } from "./event";

const BATCH = 40;

export interface ExportJob {
  pool: Pool;
  store: Store;
  format: FileFormat;
  reveal: boolean;
  signal: AbortSignal;
  onProgress: (done: number) => void;
}

export interface Exported {
  files: Blob[];
  extension: string;
  written: number;
  refused: RefusedHand[];
}

export async function exportHands(ids: string[], job: ExportJob): Promise<Exported> {
  const { pool, store, format, reveal, signal } = job;
  const isLone = ids.length === 1;
  const parts: Blob[] = [];
  const refused: RefusedHand[] = [];
  const numbers = new Set<string>();
  for (let start = 0; start < ids.length; start += BATCH) {
    const found = await Promise.all(
      ids.slice(start, start + BATCH).map(async (id) => {
        const hand = await readHand(store, id);
        if (!hand) refused.push({ id, error: "its saved record cannot be read" });
        return hand ? [toPortable(hand)] : [];
      }),
    );
    const hands = found
      .flat()
      .map((hand) => (format === "phh" ? hand : withUniqueNumber(hand, numbers)));
    const reply = await pool.ask(
      { op: "export", format, reveal, hands, firstPlace: isLone ? null : start + 1 },
      { priority: "review", signal },
    );
    parts.push(new Blob([reply.text]));
    refused.push(...reply.refused);
    job.onProgress(Math.min((start + BATCH) / ids.length, 1));
  }
  return {
    files: inFiles(parts, MOST_HISTORY_MB * 1e6).map(
      (file) => new Blob(file, { type: "application/octet-stream" }),
    ),
    extension: { pokerstars: "txt", ohh: "ohh", phh: isLone ? "phh" : "phhs" }[format],
    written: ids.length - refused.length,
    refused,
  };
}

/** A tracker keeps one hand of each number. The engine numbers a hand that has none by its id. */
function withUniqueNumber(hand: PortableHand, taken: Set<string>): PortableHand {
  const { source } = hand;
  if (!source) return hand;
  if (taken.has(source.number)) return { ...hand, source: { ...source, number: "" } };
  taken.add(source.number);
  return hand;
}

function toPortable(hand: FinishedHand): PortableHand {
  const { id, time, record, you, players, result } = hand;
  const source = hand.source && { ...hand.source, isTournament: isTournamentHand(hand) };
  const names = players.map(({ name }) => name);
  return { id, time, record, you, names, result, source, event: eventOf(hand) };
}
