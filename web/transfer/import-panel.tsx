import { useState } from "preact/hooks";
import type { Pool } from "../../workers/pool";
import { counted, sentences } from "../parts/wording";
import { MOST_HISTORY_MB } from "../storage/limits";
import type { Store } from "../storage/store";
import { type ImportReport, importFiles } from "./importing";
import { lacksPython, NeedsPython, Refusals, TaskStatus, useTask } from "./task";

interface Props {
  pool: Pool;
  store: Store;
}

function describe({ added, known, otherGames, refused, named }: ImportReport): string {
  return sentences(
    `Added ${counted(added, "hand")}.`,
    known > 0 && `Already here: ${counted(known, "hand")}.`,
    otherGames > 0 && `Skipped ${counted(otherGames, "hand")} of other games.`,
    refused > 0 && `Refused: ${refused.toLocaleString("en")}.`,
    refused > named.length && `The first ${named.length} are below.`,
  );
}

function asFile(text: string): File {
  return new File([text], "Pasted text");
}

export function ImportPanel({ pool, store }: Props) {
  const task = useTask();
  const [report, setReport] = useState<ImportReport | null>(null);
  const [pasted, setPasted] = useState("");
  const [isHovered, setHovered] = useState(false);
  const isBusy = task.done !== null;
  if (lacksPython()) return <NeedsPython what="Importing hands" />;

  function start(files: File[]) {
    if (files.length === 0) return;
    void task.run(async (signal, setDone) => {
      setReport(null);
      const onProgress = (latest: ImportReport, done: number) => {
        setReport(latest);
        setDone(done);
      };
      await importFiles(files, { pool, store, signal, onProgress });
    });
  }

  return (
    <section
      class="transfer"
      aria-label="Import"
      onDragOver={(event) => {
        event.preventDefault();
        setHovered(true);
      }}
      onDragLeave={() => setHovered(false)}
      onDrop={(event) => {
        event.preventDefault();
        setHovered(false);
        const text = event.dataTransfer?.getData("text/plain");
        const files = [...(event.dataTransfer?.files ?? [])];
        start(files.length === 0 && text ? [asFile(text)] : files);
      }}
    >
      <label class="drop-zone" data-hovered={isHovered}>
        <b>Choose files, or drop them here</b>
        PokerStars, GGPoker or PHH, up to {MOST_HISTORY_MB} MB each. They stay on this device.
        <input
          type="file"
          multiple
          disabled={isBusy}
          onChange={({ currentTarget: input }) => {
            start([...(input.files ?? [])]);
            input.value = "";
          }}
        />
      </label>
      <textarea
        aria-label="Pasted hands"
        placeholder="Or paste hands here"
        rows={3}
        spellcheck={false}
        value={pasted}
        onInput={({ currentTarget }) => setPasted(currentTarget.value)}
      />
      {pasted.trim() && !isBusy && (
        <button type="button" onClick={() => start([asFile(pasted)])}>
          Import the pasted text
        </button>
      )}
      <TaskStatus label="Importing" task={task} />
      <p role="status" aria-busy={isBusy}>
        {report && describe(report)}
      </p>
      <Refusals hands={report?.named ?? []} />
    </section>
  );
}
