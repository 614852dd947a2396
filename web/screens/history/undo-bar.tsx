import { useState } from "preact/hooks";
import { undoable, undoDeletion } from "../../data/ledger/deletion";
import type { Store } from "../../data/storage/store";
import { describeFailure } from "../../data/storage/wording";
import { counted } from "../../ui/parts/wording";

export function UndoBar({ store }: { store: Store }) {
  const [state, setState] = useState({ isBusy: false, problem: "" });
  if (!undoable.value) return null;
  const undo = async () => {
    setState({ isBusy: true, problem: "" });
    const problem = await undoDeletion(store).then(() => "", describeFailure);
    setState({ isBusy: false, problem });
  };
  return (
    <p class={state.problem ? "backlog warning" : "backlog"} role="status">
      Deleted {counted(undoable.value.hands, "hand")}. {state.problem}
      <button type="button" class="quiet filled" disabled={state.isBusy} onClick={undo}>
        Undo
      </button>
    </p>
  );
}
