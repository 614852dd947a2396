import "../../ui/transfer/transfer.css";
import { useState } from "preact/hooks";
import type { Pool } from "../../../workers/pool";
import type { FileFormat } from "../../../workers/protocol";
import type { Store } from "../../data/storage/store";
import { type Exported, exportHands } from "../../data/transfer/exporting";
import { exportTask, type TaskOutcome } from "../../data/transfer/task";
import { Choice } from "../../ui/parts/choice";
import { download } from "../../ui/parts/download";
import { Sheet } from "../../ui/parts/sheet";
import { counted, sentences } from "../../ui/parts/wording";
import { TaskStatus } from "../../ui/transfer/task-status";
import { lacksPython, NeedsPython } from "./needs-python";

interface Props {
  pool: Pool;
  store: Store;
  /** The hands to write, in order. */
  ids: () => string[];
}

const FORMATS: Record<FileFormat, string> = {
  pokerstars: "PokerStars text",
  ohh: "OHH",
  phh: "PHH",
};
const USES: Record<FileFormat, string> = {
  pokerstars: "For trackers and replayers.",
  ohh: "Open Hand History, for trackers that read it.",
  phh: "The open format, for scripts and the holdem command.",
};
const CARDS = ["Only those you saw", "Everyone's"] as const;

export function ExportButton(props: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="quiet" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Export
      </button>
      {isOpen && (
        <Sheet title="Export hands" onClose={() => setOpen(false)}>
          {lacksPython() ? <NeedsPython what="Exporting hands" /> : <ExportForm {...props} />}
        </Sheet>
      )}
    </>
  );
}

function describe({ written, files, refused }: Exported): TaskOutcome {
  const summary = sentences(
    `Saved ${counted(written, "hand")}.`,
    files.length > 1 && `They took ${files.length} files, so let the browser save them all.`,
    refused.length > 0 && `Left out: ${refused.length}.`,
  );
  return { summary, refused };
}

function ExportForm({ pool, store, ids }: Props) {
  const [format, setFormat] = useState<FileFormat>("pokerstars");
  const [cards, setCards] = useState<(typeof CARDS)[number]>(CARDS[0]);

  const save = () =>
    exportTask.run(async (signal, tell) => {
      const job = { pool, store, format, reveal: cards !== CARDS[0], signal, onProgress: tell };
      const exported = await exportHands(ids(), job);
      if (exported.written > 0) download(exported.files, exported.extension);
      tell(1, describe(exported));
    });

  return (
    <div class="transfer">
      <Choice
        title="Format"
        options={Object.keys(FORMATS) as FileFormat[]}
        value={format}
        label={(each) => FORMATS[each]}
        onChange={setFormat}
      />
      <p class="transfer-note">{USES[format]}</p>
      <Choice title="Cards" options={CARDS} value={cards} label={String} onChange={setCards} />
      {!exportTask.isRunning && (
        <button type="button" onClick={save}>
          Save the listed hands
        </button>
      )}
      <TaskStatus task={exportTask} />
    </div>
  );
}
