import { useState } from "preact/hooks";
import type { FileFormat } from "../../workers/files-protocol";
import type { Pool } from "../../workers/pool";
import { Choice } from "../parts/choice";
import { download } from "../parts/download";
import { Sheet } from "../parts/sheet";
import { counted, sentences } from "../parts/wording";
import type { Store } from "../storage/store";
import { type Exported, exportHands } from "./exporting";
import { lacksPython, NeedsPython, Refusals, TaskStatus, useTask } from "./task";

interface Props {
  pool: Pool;
  store: Store;
  /** The hands to write, in order. */
  ids: () => string[];
}

const FORMATS: Record<FileFormat, string> = { pokerstars: "PokerStars text", phh: "PHH" };
const USES: Record<FileFormat, string> = {
  pokerstars: "For trackers and replayers.",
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

function ExportForm({ pool, store, ids }: Props) {
  const task = useTask();
  const [format, setFormat] = useState<FileFormat>("pokerstars");
  const [cards, setCards] = useState<(typeof CARDS)[number]>(CARDS[0]);
  const [exported, setExported] = useState<Exported | null>(null);

  const save = () =>
    task.run(async (signal, onProgress) => {
      setExported(null);
      const job = { pool, store, format, reveal: cards !== CARDS[0], signal, onProgress };
      const outcome = await exportHands(ids(), job);
      if (outcome.written > 0) download(outcome.files, outcome.extension);
      setExported(outcome);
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
      {task.done === null && (
        <button type="button" onClick={save}>
          Save the listed hands
        </button>
      )}
      <TaskStatus label="Exporting" task={task} />
      <p role="status">
        {exported &&
          sentences(
            `Saved ${counted(exported.written, "hand")}.`,
            exported.files.length > 1 &&
              `They took ${exported.files.length} files, so let the browser save them all.`,
            exported.refused.length > 0 && `Left out: ${exported.refused.length}.`,
          )}
      </p>
      <Refusals hands={exported?.refused ?? []} />
    </div>
  );
}
