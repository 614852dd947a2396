/** Reads hand histories into storage, a slice at a time, so that play never waits long. */

import type { Pool } from "../../../workers/pool";
import {
  type FileRest,
  type ImportedHand,
  type ImportReply,
  type RefusedHand,
  SLICE_BYTES,
} from "../../../workers/protocol";
import type { FinishedHand } from "../finished-hand";
import { playerKey } from "../player-keys";
import { fileImported, type IncomingHand } from "../storage/imported-hands";
import { claimed, readPlayers } from "../storage/players";
import type { Store } from "../storage/store";
import { type Chosen, type Source, sourcesOf, UNREADABLE } from "./sources";
import { importTask, type TaskOutcome } from "./task";
import { unclaimed } from "./unclaimed";

const MOST_NAMED = 200;

export interface Report {
  added: number;
  repaired: number;
  known: number;
  otherGames: number;
  otherFiles: number;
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
  began: number;
  /** For the next hand that has no time of its own. */
  fileTime: number;
  /** From 0 to 1, of the present source. */
  onProgress: (done: number) => void;
}

/** The files of the running import, read or not. */
let queue: Chosen[] = [];

/** Files that come during an import join it. */
export function importFiles(
  files: Chosen[],
  pool: Pool,
  store: Store,
  describe: (report: Report) => TaskOutcome,
): void {
  if (files.length === 0) return;
  queue = importTask.isRunning ? queue.concat(files) : files;
  void importTask.run(async (signal, tell) => {
    const report = {
      added: 0,
      repaired: 0,
      known: 0,
      otherGames: 0,
      otherFiles: 0,
      refused: 0,
      named: [],
    };
    const shared = { pool, store, signal, report, began: Date.now() };
    for (let place = 0, before = 0; place < queue.length; place++) {
      const chosen = queue[place] as Chosen;
      for (const source of await sourcesOf(chosen)) {
        const onProgress = (done: number) => {
          const total = queue.reduce((sum, { file }) => sum + file.size, 0) || 1;
          tell((before + done * source.weight) / total, describe(report));
        };
        signal.throwIfAborted();
        await importSource(source, {
          ...shared,
          fileTime: Math.max(chosen.file.lastModified, 0),
          onProgress,
        });
        onProgress(1);
        before += source.weight;
      }
    }
    tell(1, describe(report));
  });
}

/** One slice is stored while the next is read. */
async function importSource(source: Source, job: ImportJob): Promise<void> {
  const [{ pool, signal, report }, { name }] = [job, source];
  const fail = (error: string) => refuse(report, name, [{ id: name, error }]);
  const file = await source.open().catch(({ message }) => fail(message));
  let [rest, storing]: [FileRest | null, Promise<void>] = [null, Promise.resolve()];
  try {
    while (file) {
      const end: number = (rest?.offset ?? 0) + SLICE_BYTES;
      const bytes: string | undefined = await inBase64(file.slice(end - SLICE_BYTES, end)).catch(
        () => fail(UNREADABLE),
      );
      if (bytes === undefined) return;
      const isLast: boolean = end >= file.size;
      const reply: ImportReply = await pool.ask(
        { op: "import", name, bytes, rest, isLast },
        { priority: "review", signal },
      );
      await storing;
      storing = keep(reply, source, job).then(() => job.onProgress(Math.min(end / file.size, 1)));
      storing.catch(() => {});
      rest = reply.rest;
      if (!rest) return;
    }
  } finally {
    await storing;
  }
}

async function keep(reply: ImportReply, { name, isWithin }: Source, job: ImportJob): Promise<void> {
  const { store, report } = job;
  const hands = await withOwners(
    reply.hands.map((hand) => toIncoming(hand, job)),
    reply.candidates,
    store,
  );
  const { added = 0, repaired = 0 } = hands.length > 0 ? await fileImported(store, hands) : {};
  report.added += added;
  report.repaired += repaired;
  report.known += hands.length - added - repaired;
  report.otherGames += reply.otherGames;
  const other = reply.otherFile;
  const isSkipped = other && (isWithin || (other.isSummary && queue.length > 1));
  report.otherFiles += Number(Boolean(isSkipped));
  refuse(report, name, other && !isSkipped ? [other] : reply.refused);
  const open = hands.map(({ hand }) => hand).filter(({ source }) => source?.ownCards);
  const entries = open.map((hand) => [hand.id, keysAmong(hand, reply.candidates)] as const);
  if (entries.length > 0) unclaimed.value = new Map([...unclaimed.value, ...entries]);
}

function keysAmong({ source, players }: FinishedHand, names: string[]): string[] {
  const fitting = players.filter(({ name }) => !source?.ownCards || names.includes(name));
  return fitting.map(({ name }) => playerKey({ room: source?.room ?? "", name }));
}

/** Where a file does not say who you are, it is a player whom you have named before. */
async function withOwners(hands: IncomingHand[], candidates: string[], store: Store) {
  if (hands.every(({ hand }) => hand.you !== null)) return hands;
  const players = await readPlayers(store);
  return hands.map(({ hand, ...more }) => {
    const isYou = (key: string) =>
      Boolean(players.get(key)?.isYou) && keysAmong(hand, candidates).includes(key);
    return { ...more, hand: claimed(hand, isYou) ?? hand };
  });
}

async function inBase64(slice: Blob): Promise<string> {
  return btoa(String.fromCharCode(...new Uint8Array(await slice.arrayBuffer())));
}

function refuse(report: Report, file: string, hands: RefusedHand[]): undefined {
  const named = hands.map(({ id, error }) => ({ id: id === file ? id : `${file}: ${id}`, error }));
  report.refused += hands.length;
  report.named = [...report.named, ...named].slice(0, MOST_NAMED);
}

/** Hands with no time of their own take the file's, a millisecond apart to keep their order. */
function toIncoming(imported: ImportedHand, job: ImportJob): IncomingHand {
  const { names, time, formerIds, isExport, ...told } = imported;
  const players = names.map((name) => ({ name, style: null }));
  const hand = {
    ...told,
    time: time ?? job.fileTime++,
    players,
    table: null,
    importedAt: job.began,
  };
  return { hand, isDated: time !== null, formerIds, isExport };
}
