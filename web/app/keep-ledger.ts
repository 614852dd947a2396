import { effect, signal } from "@preact/signals";
import type { Pool } from "../../workers/pool";
import type { Backlog } from "../data/grading/backlog";
import { archiveProblem } from "../data/ledger/progress";
import type { Store } from "../data/storage/store";
import { preferences } from "./preferences";
import { route } from "./route";

/** Work left by an earlier visit waits until the table and Python have had time to start. */
const RESUME_AFTER_MS = 15_000;
const NOT_DOWNLOADED = "A part of the page did not download. Check the connection, then reload.";

/** Loads the backlog's code when there is first a use for it, and wakes it for each new hand. */
export function keepLedger(pool: Pool, store: Store): void {
  const isDue = signal(false);
  setTimeout(() => {
    isDue.value = true;
  }, RESUME_AFTER_MS);
  let backlog: Backlog | undefined;
  const wake = ({ Backlog }: typeof import("../data/grading/backlog")) => {
    backlog ??= new Backlog(pool, store);
    return backlog.wake();
  };
  effect(() => {
    const isShown =
      ["history", "stats", "train"].includes(route.value) || preferences.value.hud === "on";
    if (store.arrivals.value > 0 || isShown || isDue.value)
      import("../data/grading/backlog").then(wake, () => {
        archiveProblem.value = NOT_DOWNLOADED;
      });
  });
}
