/** A module worker that answers requests with the TypeScript twin. */

import { answer } from "../ts_fallback/service/index";
import { watchedFetch } from "./watched-fetch";
import { messageOf, tell } from "./worker-message";

globalThis.fetch = watchedFetch(fetch, { onProgress: () => tell({ kind: "progress" }) });

addEventListener("message", async ({ data }: MessageEvent<string>) => {
  try {
    tell({ kind: "answer", json: await answer(data) });
  } catch (error) {
    tell({ kind: "exception", message: messageOf(error) });
  }
});
tell({ kind: "ready" });
