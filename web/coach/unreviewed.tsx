import { NeedsWebAssembly, type Pool } from "../../workers/pool";
import type { Observation } from "../../workers/protocol";
import { engineStatus } from "../app/engine-status";
import { useReply } from "../parts/use-reply";
import { EquityBar } from "./equity-bar";

export function describeWait(error: Error | undefined): string {
  if (error instanceof NeedsWebAssembly)
    return "Grades, values, outs and ranges need WebAssembly, which is not running here.";
  if (error) return `The coach could not judge this: ${error.message}`;
  return engineStatus.value?.python === "loading"
    ? "The coach is starting up. This takes a few seconds, once a visit."
    : "The coach is thinking…";
}

interface Props {
  pool: Pick<Pool, "ask">;
  observation: Observation;
  /** Missing while the review may still come. */
  error: Error | undefined;
}

/** Stands in for a report. While Python is not there, either engine can give the odds. */
export function Unreviewed({ pool, observation, error }: Props) {
  const wantsOdds = Boolean(error) || engineStatus.value?.python !== "ready";
  const odds = useReply(
    async (signal) =>
      wantsOdds && pool.ask({ op: "odds", observation }, { priority: "review", signal }),
    [observation, wantsOdds],
  ).value;
  return (
    <div class="coach-report">
      {odds && <EquityBar odds={odds} />}
      <p class="aside" role="status">
        {describeWait(error)}
      </p>
    </div>
  );
}
