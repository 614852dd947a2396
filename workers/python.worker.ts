/** A module worker that answers requests with the Python engine. */

import { startPython } from "./python-runtime";
import { watchedFetch } from "./watched-fetch";
import type { WorkerMessage } from "./worker-message";

function tell(message: WorkerMessage): void {
  postMessage(message);
}

function giveUp(error: unknown): void {
  tell({ kind: "fatal", message: error instanceof Error ? error.message : String(error) });
}

function serve(answer: (json: string) => string): void {
  addEventListener("message", ({ data }: MessageEvent<string>) => {
    try {
      tell({ kind: "answer", json: answer(data) });
    } catch (error) {
      // Python survives its own exceptions. After anything else, such as a trap, it is unusable.
      if (error instanceof Error && error.name === "PythonError") {
        tell({ kind: "exception", message: error.message });
      } else giveUp(error);
    }
  });
  tell({ kind: "ready" });
}

addEventListener("unhandledrejection", (event) => giveUp(event.reason));
globalThis.fetch = watchedFetch(fetch, {
  onProgress: () => tell({ kind: "progress" }),
  onFailure: giveUp,
});
startPython(new URL(PYTHON_RUNTIME_URL, import.meta.url)).then(serve, giveUp);
