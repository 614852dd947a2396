import { NeedsWebAssembly, type Pool } from "../../../workers/pool";
import type { Frame, Observation, Turn } from "../../../workers/protocol";
import { engineStatus } from "../../app/engine-status";
import type { Units } from "../parts/amounts";
import { useReply } from "../parts/use-reply";
import { EquityBar } from "./equity-bar";
import { WinnablePot } from "./winnable-pot";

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
  units: Units;
}

async function oddsOf(pool: Props["pool"], observation: Observation, signal: AbortSignal) {
  const { setup, board, actions } = observation;
  const hand = { setup, holes: setup.stacks.map(() => []), runout: board, actions, mucked: [] };
  const options = { priority: "review", signal } as const;
  const [odds, { turn, frames }] = await Promise.all([
    pool.ask({ op: "odds", observation }, options),
    pool.ask({ op: "view", hand, viewer: null }, options),
  ]);
  return { ...odds, call: (turn as Turn).call, pot: (frames.at(-1) as Frame).total };
}

/** Stands in for a report. While Python is not there, either engine can give the odds. */
export function Unreviewed({ pool, observation, error, units }: Props) {
  const wantsOdds = Boolean(error) || engineStatus.value?.python !== "ready";
  const odds = useReply(
    async (signal) => wantsOdds && oddsOf(pool, observation, signal),
    [observation, wantsOdds],
  ).value;
  return (
    <div class="coach-report">
      {odds && (
        <EquityBar odds={odds}>
          <WinnablePot {...odds} units={units} />
        </EquityBar>
      )}
      <p class="aside" role="status">
        {describeWait(error)}
      </p>
    </div>
  );
}
