import "../../ui/transfer/transfer.css";
import { useState } from "preact/hooks";
import type { Pool } from "../../../workers/pool";
import { MOST_HISTORY_MB, MOST_UNPACKED_MB } from "../../data/storage/limits";
import type { Store } from "../../data/storage/store";
import { describeFailure } from "../../data/storage/wording";
import { importFiles, type Report } from "../../data/transfer/importing";
import { type Chosen, chosenFiles, droppedFiles } from "../../data/transfer/sources";
import { importTask, type TaskOutcome } from "../../data/transfer/task";
import { counted, sentences } from "../../ui/parts/wording";
import { TaskStatus } from "../../ui/transfer/task-status";
import { WhoAreYou } from "../../ui/transfer/who-are-you";
import { lacksPython, NeedsPython } from "./needs-python";

interface Props {
  pool: Pool;
  store: Store;
}

function asFile(text: string): Chosen[] {
  return chosenFiles([new File([text], "Pasted text")]);
}

export function ImportPanel({ pool, store }: Props) {
  const [pasted, setPasted] = useState("");
  const [isHovered, setHovered] = useState(false);
  if (lacksPython()) return <NeedsPython what="Importing hands" />;

  const start = (files: Chosen[]) => importFiles(files, pool, store, describe);
  const onChange = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    start(chosenFiles(input.files ?? []));
    input.value = "";
  };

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
        const dropped = event.dataTransfer && droppedFiles(event.dataTransfer);
        const fail = (error: unknown) => {
          importTask.ending.value = describeFailure(error);
        };
        dropped?.then((files) => start(files.length === 0 && text ? asFile(text) : files), fail);
      }}
    >
      <label class="drop-zone" data-hovered={isHovered}>
        <b>Choose files, or drop them here</b>
        PokerStars, GGPoker, PokerNow, Winamax, 888poker, partypoker, iPoker, WPN, Ignition, OHH or
        PHH, up to {MOST_HISTORY_MB} MB each. A zip may unpack to{" "}
        {MOST_UNPACKED_MB.toLocaleString("en")} MB. They stay on this device.
        <input type="file" multiple onChange={onChange} />
      </label>
      <label class="drop-zone folder">
        <b>Choose a folder</b>
        <input
          type="file"
          ref={(input) => void input?.toggleAttribute("webkitdirectory", true)}
          onChange={onChange}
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
        <button type="button" onClick={() => start(asFile(pasted))}>
          Import the pasted text
        </button>
      )}
      <WhoAreYou store={store} />
      <TaskStatus task={importTask} />
    </section>
  );
}

function describe({
  added,
  repaired,
  known,
  otherGames,
  otherFiles,
  refused,
  named,
}: Report): TaskOutcome {
  const summary = sentences(
    `Added ${counted(added, "hand")}.`,
    repaired > 0 && `Repaired ${counted(repaired, "hand")}.`,
    known > 0 && `Already here: ${counted(known, "hand")}.`,
    otherGames > 0 && `Skipped ${counted(otherGames, "hand")} of other games.`,
    otherFiles > 0 && `Skipped ${counted(otherFiles, "file")} with no hands.`,
    refused > 0 && `Refused: ${refused.toLocaleString("en")}.`,
    refused > named.length && `The first ${named.length} are listed.`,
  );
  return { summary, refused: named };
}
