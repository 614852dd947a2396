/** An import or an export. It belongs to no screen, so only Cancel stops it. */

import { batch, effect, signal } from "@preact/signals";
import type { RefusedHand } from "../../../workers/protocol";
import { describeFailure } from "../storage/wording";
import { isTransferring } from "./activity";

export interface TaskOutcome {
  summary: string;
  refused: RefusedHand[];
}

/** `done` runs from 0 to 1. */
export type ReportProgress = (done: number, outcome?: TaskOutcome) => void;

export class Task {
  /** From 0 to 1, or null while nothing runs. */
  readonly done = signal<number | null>(null);
  readonly outcome = signal<TaskOutcome | null>(null);
  /** Why the last run stopped early, if it did. */
  readonly ending = signal("");
  /** Its own sheet is open. */
  readonly isWatched = signal(false);
  private running: AbortController | null = null;

  constructor(readonly label: string) {}

  get isRunning(): boolean {
    return this.done.value !== null;
  }

  get hasNews(): boolean {
    return this.isRunning || Boolean(this.outcome.value || this.ending.value);
  }

  async run(work: (signal: AbortSignal, tell: ReportProgress) => Promise<void>): Promise<void> {
    if (this.running) return;
    this.running = new AbortController();
    const { signal } = this.running;
    const tell: ReportProgress = (done, outcome) =>
      batch(() => {
        this.done.value = done;
        this.outcome.value = outcome ?? null;
        this.ending.value = "";
      });
    tell(0);
    try {
      await work(signal, tell);
    } catch (error) {
      this.ending.value = signal.aborted ? "Cancelled." : describeFailure(error);
    }
    this.running = null;
    this.done.value = null;
  }

  readonly cancel = (): void => this.running?.abort();

  /** Forgets a result that has been seen. */
  readonly dismiss = (): void => {
    if (this.running) return;
    this.outcome.value = null;
    this.ending.value = "";
  };
}

export const importTask = new Task("Importing");
export const exportTask = new Task("Exporting");
export const TASKS = [importTask, exportTask];

effect(() => {
  isTransferring.value = TASKS.some((task) => task.hasNews);
});

effect(() => {
  if (!TASKS.some((task) => task.isRunning)) return;
  const askFirst = (event: Event) => event.preventDefault();
  addEventListener("beforeunload", askFirst);
  return () => removeEventListener("beforeunload", askFirst);
});
