import "../parts/tool-row.css";
import { useState } from "preact/hooks";
import { deleteHands } from "../../data/ledger/deletion";
import type { Store } from "../../data/storage/store";
import { describeFailure } from "../../data/storage/wording";
import { Sheet } from "../parts/sheet";
import { counted } from "../parts/wording";

interface Props {
  store: Store;
  ids: () => string[];
  look: string;
  onDeleted?: () => void;
}

/** It deletes the hands that were listed when it was pressed, whatever has come since. */
export function DeleteButton({ store, ids, look, onDeleted }: Props) {
  const [doomed, setDoomed] = useState<string[] | null>(null);
  const [state, setState] = useState({ isBusy: false, problem: "" });
  const close = () => {
    setDoomed(null);
    setState({ isBusy: false, problem: "" });
  };
  const confirm = async (chosen: string[]) => {
    setState({ isBusy: true, problem: "" });
    try {
      await deleteHands(store, chosen);
      close();
      onDeleted?.();
    } catch (error) {
      setState({ isBusy: false, problem: describeFailure(error) });
    }
  };
  return (
    <>
      <button type="button" class={look} aria-haspopup="dialog" onClick={() => setDoomed(ids())}>
        Delete
      </button>
      {doomed && (
        <Sheet title={`Delete ${counted(doomed.length, "hand")}?`} onClose={close}>
          <div class="sheet-body">
            <p>
              Stars, notes and grades go too. You can undo this until you close or reload the page,
              or delete again.
            </p>
            {state.problem && (
              <p class="warning" role="alert">
                {state.problem}
              </p>
            )}
          </div>
          <footer class="tool-row">
            <button type="button" class="quiet filled" onClick={close}>
              Keep
            </button>
            <button
              type="button"
              class="quiet filled leading"
              disabled={state.isBusy}
              onClick={() => confirm(doomed)}
            >
              {state.isBusy ? "Deleting…" : `Delete ${counted(doomed.length, "hand")}`}
            </button>
          </footer>
        </Sheet>
      )}
    </>
  );
}
