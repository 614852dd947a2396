/** A module worker that answers requests with the TypeScript twin. */

import { answer } from "../ts_fallback/service/index";
import { messageOf, tell } from "./worker-message";

addEventListener("message", ({ data }: MessageEvent<string>) => {
  try {
    tell({ kind: "answer", json: answer(data) });
  } catch (error) {
    tell({ kind: "exception", message: messageOf(error) });
  }
});
tell({ kind: "ready" });
