import { signal } from "@preact/signals";
import type { Pool, PoolStatus } from "../../workers/pool";
import { describeOffline, offlineStatus } from "./offline/offline-status";

export const engineStatus = signal<PoolStatus | null>(null);

export function followEngine(pool: Pool): void {
  pool.subscribe((status) => {
    engineStatus.value = status;
    const { dataset } = document.documentElement;
    dataset.engine = status.engine;
    dataset.workers = String(status.workers);
  });
}

/** The status line: which engine is playing, what went wrong, and whether it works offline. */
export function describeEngine(status: PoolStatus | null): string {
  const problem = status?.problem?.replace(/\.?$/, ".");
  return [whoPlays(status), describeExperts(status), problem, describeOffline(offlineStatus.value)]
    .filter(Boolean)
    .join(" ");
}

/** Only Python has the solver. */
export function describeExperts(status: PoolStatus | null): string {
  if (status?.python === "unavailable")
    return "Experts play as hard here: their solver needs WebAssembly and Python.";
  return status?.engine === "fallback" ? "Experts play as hard until Python is ready." : "";
}

function whoPlays(status: PoolStatus | null): string {
  switch (status?.engine) {
    case "python":
      return `Python is playing, in ${status.workers} ${status.workers === 1 ? "worker" : "workers"}.`;
    case "fallback":
      return `The TypeScript engine is playing${status.python === "loading" ? " while Python loads" : ""}.`;
    case "failed":
      return "No engine is running.";
    default:
      return "The engines are starting.";
  }
}
