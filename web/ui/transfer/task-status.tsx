import "./transfer.css";
import { useLayoutEffect } from "preact/hooks";
import type { Task } from "../../data/transfer/task";

/** A task's progress and result, in a sheet. Closing the sheet leaves it running. */
export function TaskStatus({ task }: { task: Task }) {
  useLayoutEffect(() => {
    task.isWatched.value = true;
    return () => {
      task.isWatched.value = false;
      task.dismiss();
    };
  }, [task]);
  const { summary, refused = [] } = task.outcome.value ?? {};
  return (
    <>
      {task.isRunning && (
        <>
          <div class="transfer-progress">
            <progress aria-label={task.label} value={task.done.value ?? 0} />
            <button type="button" onClick={task.cancel}>
              Cancel
            </button>
          </div>
          <p class="transfer-note">You can close this and play. It goes on in the background.</p>
        </>
      )}
      {task.ending.value && (
        <p class="warning" role="alert">
          {task.ending.value}
        </p>
      )}
      <p role="status" aria-busy={task.isRunning}>
        {summary}
      </p>
      {refused.length > 0 && (
        <ul class="refusals" aria-label="Refused hands">
          {refused.map(({ id, error }, index) => (
            <li key={index}>
              <b>{id}</b> {error}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
