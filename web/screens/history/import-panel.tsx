import "../../ui/transfer/transfer.css";
import { useState } from "preact/hooks";
import type { Pool } from "../../../workers/pool";
import { MOST_HISTORY_MB } from "../../data/storage/limits";
import type { Store } from "../../data/storage/store";
import { importFiles, type Report } from "../../data/transfer/importing";
import { importTask, type TaskOutcome } from "../../data/transfer/task";
import { counted, sentences } from "../../ui/parts/wording";
import { TaskStatus } from "../../ui/transfer/task-status";
import { lacksPython, NeedsPython } from "./needs-python";

interface Props {
  pool: Pool;
  store: Store;
}

function asFile(text: string): File {
  return new File([text], "Pasted text");
}

export function ImportPanel({ pool, store }: Props) {
  const [pasted, setPasted] = useState("");
  const [isHovered, setHovered] = useState(false);
  if (lacksPython()) return <NeedsPython what="Importing hands" />;

  const start = (files: File[]) => importFiles(files, pool, store, describe);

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
      {pasted.trim() && (
        <button type="button" onClick={() => start([asFile(pasted)])}>
          Import the pasted text
        </button>
      )}
      <TaskStatus task={importTask} />
    </section>
  );
}

function describe({ added, repaired, known, otherGames, refused, named }: Report): TaskOutcome {
  const summary = sentences(
    `Added ${counted(added, "hand")}.`,
    repaired > 0 && `Repaired ${counted(repaired, "hand")}.`,
    known > 0 && `Already here: ${counted(known, "hand")}.`,
    otherGames > 0 && `Skipped ${counted(otherGames, "hand")} of other games.`,
    refused > 0 && `Refused: ${refused.toLocaleString("en")}.`,
    refused > named.length && `The first ${named.length} are listed.`,
  );
  return { summary, refused: named };
}
