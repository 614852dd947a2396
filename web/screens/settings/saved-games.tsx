import { useEffect, useState } from "preact/hooks";
import { isOnIos, SEPARATE_STORAGE } from "../../app/offline/home-screen";
import { MOST_BACKUP_MB } from "../../data/storage/limits";
import type { Restored } from "../../data/storage/restore";
import type { Store } from "../../data/storage/store";
import { describeFailure } from "../../data/storage/wording";
import { MOST_TABLES, type Room } from "../../game/room";
import { download } from "../../ui/parts/download";
import { counted, sentences } from "../../ui/parts/wording";

function describeAside(count: number): string | false {
  return count > 0 && `Set aside as damaged or too new: ${counted(count, "record")}.`;
}

async function describeKept(store: Store): Promise<string> {
  const database = await store.database();
  const [hands, aside] = await Promise.all([database.count("hands"), database.count("aside")]);
  const isPersistent = await navigator.storage?.persisted?.().catch(() => false);
  return sentences(
    `This browser keeps your tables and ${counted(hands, "finished hand")}.`,
    describeAside(aside),
    !isPersistent && "It may erase them to free space, so keep a backup.",
  );
}

async function backUp(store: Store): Promise<string> {
  const { makeBackup } = await import("../../data/storage/backup");
  const { files, hands, answers, ranges, aside, isWhole } = await makeBackup(store);
  download(files, "json");
  return sentences(
    `Backed up ${counted(hands, "hand")}.`,
    answers > 0 && `It also holds ${counted(answers, "training answer")}.`,
    ranges > 0 && `It has ${counted(ranges, "range")} of your own.`,
    aside > 0 && `Also in it, as damaged or too new: ${counted(aside, "record")}.`,
    !isWhole && "Storage could not be read, so the file holds only this visit.",
    files.length > 1 && `It took ${files.length} files. Let the browser save them all.`,
  );
}

function describeRestored(restored: Restored): string {
  const { hands, tables, updated, closed, stars, answers, ranges, notes, players, known, aside } =
    restored;
  return sentences(
    `Added ${counted(hands, "hand")} and ${counted(tables, "table")}.`,
    updated > 0 && `Brought ${counted(updated, "table")} up to date.`,
    closed > 0 && `Closed ${counted(closed, "table")} that you had since left.`,
    stars > 0 && `Starred ${counted(stars, "hand")}.`,
    answers > 0 && `Added ${counted(answers, "training answer")}.`,
    ranges > 0 && `Added or updated ${counted(ranges, "range")}.`,
    notes > 0 && `Added or updated ${counted(notes, "note")}.`,
    players > 0 && `Kept what you had said of ${counted(players, "player")}.`,
    known > 0 && `Already here: ${counted(known, "record")}.`,
    describeAside(aside),
  );
}

async function restore(room: Room, file: File): Promise<string> {
  const { restoreBackup } = await import("../../data/storage/restore");
  return describeRestored(await restoreBackup(room.store, file, (ids) => room.takeRestored(ids)));
}

export function SavedGames({ room }: { room: Room }) {
  const [kept, setKept] = useState("");
  const [outcome, setOutcome] = useState({ text: "", isBusy: false, isFailure: false });
  useEffect(() => {
    if (!outcome.isBusy) describeKept(room.store).then(setKept, () => setKept(""));
  }, [room, outcome, room.store.erasures.value]);

  async function attempt(task: string, work: () => Promise<string>) {
    setOutcome({ text: `${task} under way…`, isBusy: true, isFailure: false });
    try {
      setOutcome({ text: await work(), isBusy: false, isFailure: false });
    } catch (error) {
      const text = `${task} failed. ${describeFailure(error)}`;
      setOutcome({ text, isBusy: false, isFailure: true });
    }
  }

  return (
    <>
      <h2>Saved games</h2>
      {kept && <p>{kept}</p>}
      {isOnIos && <p>{SEPARATE_STORAGE}</p>}
      {room.spare.value > 0 && (
        <p>
          {MOST_TABLES} tables show at once. Close one to bring back the next of{" "}
          {counted(room.spare.value, "more saved table")}.
        </p>
      )}
      <div class="backup">
        <button
          type="button"
          disabled={outcome.isBusy}
          onClick={() => attempt("Backup", () => backUp(room.store))}
        >
          Back up to a file
        </button>
        <label>
          Restore a backup
          <input
            type="file"
            accept=".json,application/json"
            disabled={outcome.isBusy}
            onChange={({ currentTarget: input }) => {
              const file = input.files?.[0];
              input.value = "";
              if (file) void attempt("Restore", () => restore(room, file));
            }}
          />
        </label>
      </div>
      <p role="status" class={outcome.isFailure ? "backup-outcome warning" : "backup-outcome"}>
        {outcome.text ||
          `Restoring adds what is missing and brings tables up to date. A file can be up to ${MOST_BACKUP_MB} MB.`}
      </p>
    </>
  );
}
