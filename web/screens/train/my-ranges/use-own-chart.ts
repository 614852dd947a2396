import { useMemo } from "preact/hooks";
import type { Pool } from "../../../../workers/pool";
import type { OwnRange } from "../../../data/storage/range-format";
import { readPlays } from "../../../ui/lab/own-ranges";
import { useSteadyReply } from "../../../ui/parts/use-reply";
import { ownChartOf } from "./own-chart";

export function useOwnChart(pool: Pick<Pool, "ask">, { spot, plays }: OwnRange) {
  const solved = useSteadyReply(
    (signal) => pool.ask({ op: "plays", spot }, { signal }),
    [JSON.stringify(spot)],
  );
  const read = useSteadyReply((signal) => readPlays(pool, plays, signal), [plays]);
  const own = useMemo(
    () => solved.value && read.value && ownChartOf(solved.value, read.value),
    [solved.value, read.value],
  );
  return { own, solved, read, error: solved.error ?? read.error };
}
