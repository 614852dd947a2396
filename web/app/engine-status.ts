import { signal } from "@preact/signals";
import type { Pool, PoolStatus } from "../../workers/pool";

export const engineStatus = signal<PoolStatus | null>(null);

export function followEngine(pool: Pool): void {
  pool.subscribe((status) => {
    engineStatus.value = status;
    const { dataset } = document.documentElement;
    dataset.engine = status.engine;
    dataset.workers = String(status.workers);
  });
}

export function describeEngine(status: PoolStatus | null): string {
  switch (status?.engine) {
    case "python":
      return `Python is playing, in ${status.workers} ${status.workers === 1 ? "worker" : "workers"}.`;
    case "fallback":
      return "The TypeScript engine is playing.";
    case "failed":
      return `No engine is running: ${status.problem}.`;
    default:
      return "Python is starting.";
  }
}
