/** Imports and exports whose sheets are closed, above every screen. */

import "./transfer.css";
import { useState } from "preact/hooks";
import type { Store } from "../../data/storage/store";
import { importTask, TASKS, type Task } from "../../data/transfer/task";
import { unclaimed } from "../../data/transfer/unclaimed";
import { Sheet } from "../parts/sheet";
import { sentences } from "../parts/wording";
import { TaskStatus } from "./task-status";
import { WhoAreYou } from "./who-are-you";

function TaskNotice({ task, store }: { task: Task; store: Store }) {
  const isAsking = task === importTask && unclaimed.value.size > 0;
  const [isOpen, setOpen] = useState(false);
  if (isOpen)
    return (
      <Sheet title={`${task.label} hands`} onClose={() => setOpen(false)}>
        <div class="transfer">
          {isAsking && <WhoAreYou store={store} />}
          <TaskStatus task={task} />
        </div>
      </Sheet>
    );
  if (!task.hasNews || task.isWatched.value) return null;
  const { summary = "", refused = [] } = task.outcome.value ?? {};
  const done = task.done.value;
  return (
    <section class="notice transfer-notice" aria-label={task.label}>
      <p role="status" class={task.ending.value && "warning"}>
        {done === null ? sentences(task.ending.value, summary) : `${task.label}…`}
      </p>
      {done !== null && <progress aria-label={task.label} value={done} />}
      {(done !== null || refused.length > 0 || isAsking) && (
        <button type="button" class="quiet" aria-haspopup="dialog" onClick={() => setOpen(true)}>
          {isAsking ? "Who are you?" : "Details"}
        </button>
      )}
      <button type="button" class="quiet" onClick={done === null ? task.dismiss : task.cancel}>
        {done === null ? "Dismiss" : "Cancel"}
      </button>
    </section>
  );
}

export function TransferNotices({ store }: { store: Store }) {
  return (
    <>
      {TASKS.map((task) => (
        <TaskNotice key={task.label} task={task} store={store} />
      ))}
    </>
  );
}
