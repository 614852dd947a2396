/** A module worker that answers requests with the Python engine. */

import { type Answerer, NoLibraries, startPython } from "./python-runtime";
import { watchedFetch } from "./watched-fetch";
import { messageOf, tell } from "./worker-message";

function giveUp(error: unknown): void {
  tell({ kind: "fatal", message: messageOf(error) });
}

function serve(answer: Answerer): void {
  addEventListener("message", async ({ data }: MessageEvent<string>) => {
    try {
      tell({ kind: "answer", json: await answer(data) });
    } catch (error) {
      // Python survives its own exceptions. After anything else, such as a trap, it is unusable.
      if (
        error instanceof NoLibraries ||
        (error instanceof Error && error.name === "PythonError")
      ) {
        tell({ kind: "exception", message: error.message });
      } else giveUp(error);
    }
  });
  tell({ kind: "ready" });
}

/** Pyodide only logs a file that does not compile, and then waits for ever. */
function watchCompilation(): void {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (source, imports) => {
    const pending = instantiate(source, imports);
    pending.catch(async (error) => {
      const { ok, url } = await source;
      if (ok) giveUp(`${url.split("/").at(-1)} did not compile (${messageOf(error)})`);
    });
    return pending;
  };
}

watchCompilation();
addEventListener("unhandledrejection", (event) => giveUp(event.reason));
globalThis.fetch = watchedFetch(fetch, {
  onProgress: () => tell({ kind: "progress" }),
  onFailure: giveUp,
});
startPython(new URL(PYTHON_RUNTIME_URL, import.meta.url)).then(serve, giveUp);
