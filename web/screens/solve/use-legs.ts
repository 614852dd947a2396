import { type ReadonlySignal, useSignal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { Pool } from "../../../workers/pool";
import type { SolveSpot } from "../../ui/lab/solve-spot";
import { useStateFor } from "../../ui/parts/use-state-for";
import type { Effort } from "./point";
import { isCard, type Leg, solveLegs } from "./solving";

const FINE = { effort: "fine" } as const;

export interface Work {
  /** The sharpest so far. Undefined until there is a first answer. */
  legs: Leg[] | undefined;
  isRunning: boolean;
  error: Error | undefined;
  progress: ReadonlySignal<number>;
  stop(): void;
  start(effort: Effort): void;
}

/** A quick answer, and then a fine one. Walking within a street starts nothing. */
export function useLegs(pool: Pick<Pool, "ask" | "run">, spot: SolveSpot, held?: number[]): Work {
  const path = spot.path.slice(0, spot.path.map(isCard).lastIndexOf(true) + 1);
  const key = JSON.stringify([{ ...spot, path, depth: 0 }, held]);
  const [wanted, setWanted] = useStateFor<{ effort: Effort } | null>(key, FINE);
  const [found, setFound] = useState<{ key: string; legs: Leg[] }>();
  const [ended, setEnded] = useState<{ key: string; wanted: unknown; error?: Error }>();
  const progress = useSignal(0);
  useEffect(() => {
    if (!wanted) return;
    const working = new AbortController();
    const { signal } = working;
    const onProgress = (share: number) => {
      progress.value = share;
    };
    const solve = async () => {
      for (const effort of ["quick", wanted.effort] as const) {
        onProgress(0);
        const priority = effort === "quick" ? "verdict" : "review";
        const legs = await solveLegs(spot, path, {
          pool,
          signal,
          effort,
          held,
          priority,
          onProgress,
        });
        signal.throwIfAborted();
        setFound({ key, legs });
      }
    };
    solve().then(
      () => setEnded({ key, wanted }),
      (error) => signal.aborted || setEnded({ key, wanted, error }),
    );
    return () => {
      working.abort();
      setEnded(undefined);
    };
  }, [key, wanted]);
  const end = ended?.key === key && ended.wanted === wanted ? ended : undefined;
  return {
    legs: found?.key === key ? found.legs : undefined,
    isRunning: Boolean(wanted && !end),
    error: end?.error,
    progress,
    stop: () => setWanted(null),
    start: (effort) => setWanted({ effort }),
  };
}
