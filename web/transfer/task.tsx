/** What an import and an export share: one long task at a time, which can be cancelled. */

import "./transfer.css";
import { useEffect, useRef, useState } from "preact/hooks";
import type { RefusedHand } from "../../workers/files-protocol";
import { engineStatus } from "../app/engine-status";
import { describeFailure } from "../storage/wording";

type Work = (signal: AbortSignal, onProgress: (done: number) => void) => Promise<void>;

export interface Task {
  /** From 0 to 1, or null while nothing runs. */
  done: number | null;
  /** Why the last run stopped early, if it did. */
  ending: string;
  run: (work: Work) => Promise<void>;
  cancel: () => void;
}

/** Leaving the screen cancels the task. */
export function useTask(): Task {
  const [done, setDone] = useState<number | null>(null);
  const [ending, setEnding] = useState("");
  const running = useRef<AbortController | null>(null);
  const cancel = () => running.current?.abort();
  useEffect(() => () => running.current?.abort(), []);

  async function run(work: Work) {
    if (running.current) return;
    running.current = new AbortController();
    const { signal } = running.current;
    setDone(0);
    setEnding("");
    try {
      await work(signal, setDone);
    } catch (error) {
      setEnding(signal.aborted ? "Cancelled." : describeFailure(error));
    }
    running.current = null;
    setDone(null);
  }
  return { done, ending, run, cancel };
}

export function TaskStatus({ label, task }: { label: string; task: Task }) {
  if (task.done === null) {
    return task.ending ? (
      <p class="warning" role="alert">
        {task.ending}
      </p>
    ) : null;
  }
  return (
    <div class="transfer-progress">
      <progress aria-label={label} value={task.done} />
      <button type="button" onClick={task.cancel}>
        Cancel
      </button>
    </div>
  );
}

export function Refusals({ hands }: { hands: RefusedHand[] }) {
  return hands.length === 0 ? null : (
    <ul class="refusals" aria-label="Refused hands">
      {hands.map(({ id, error }, index) => (
        <li key={index}>
          <b>{id}</b> {error}
        </li>
      ))}
    </ul>
  );
}

export function lacksPython(): boolean {
  return engineStatus.value?.python === "unavailable";
}

export function NeedsPython({ what }: { what: string }) {
  return (
    <div class="transfer">
      <p>{what} needs WebAssembly, to run Python, and that is not running here.</p>
    </div>
  );
}
