import "../../ui/coach/solver.css";
import { NeedsWebAssembly } from "../../../workers/pool";
import { engineStatus } from "../../app/engine-status";
import { SolveProgress, shareOfPot } from "../../ui/coach/method";
import { capitalised, sentences } from "../../ui/parts/wording";
import { Term } from "../../ui/terms/glossary";
import type { Place } from "./place";
import type { Work } from "./use-legs";

/** An action that less of a range takes has no settled range behind it. */
const RARE = 0.01;
const METHODS = { quick: "Quick solve", fine: "Fine solve", full: "Full solve" };

export function describeError(error: Error): string {
  if (error instanceof NeedsWebAssembly)
    return "Solving needs WebAssembly and Python, which are not running here.";
  return `${capitalised(error.message)}.`;
}

export function describeWait(): string {
  return engineStatus.value?.python === "loading"
    ? "Python is starting up. This takes a few seconds, once a visit."
    : "Solving…";
}

function methodOf({ point: { street } }: Place): string {
  return METHODS[street.error ? street.effort : "full"];
}

/** One line, always in view. */
export function Status({ work, place }: { work: Work; place: Place | undefined }) {
  const { error, isRunning, progress, legs } = work;
  const isFinished = place && legs && place.point.street.effort !== "quick";
  const found =
    place &&
    legs &&
    `${methodOf(place)}, off by about ${shareOfPot(Math.hypot(place.point.street.exploitability, place.point.street.error))}.`;
  return (
    <div class="solve-state" data-state={error ? "failed" : isRunning ? "running" : "done"}>
      <p class={error ? "warning" : "aside"} role="status">
        {error
          ? describeError(error)
          : isRunning
            ? found
              ? `${found} Sharpening…`
              : describeWait()
            : found || "Stopped."}
      </p>
      {isRunning && <SolveProgress share={progress} />}
      {isRunning ? (
        <button type="button" class="quiet" onClick={work.stop}>
          Cancel
        </button>
      ) : (
        !isFinished && (
          <button type="button" class="quiet" onClick={() => work.start("fine")}>
            {error ? "Try again" : "Solve"}
          </button>
        )
      )}
    </div>
  );
}

export function RareLine({ place: { point } }: { place: Place }) {
  if (point.rarest >= RARE) return null;
  return (
    <p class="warning">The solve hardly ever takes this line, so the ranges here mean little.</p>
  );
}

/** How far the answer can be trusted. */
export function Method({ work, place }: { work: Work; place: Place }) {
  const { street } = place.point;
  const { table } = street;
  return (
    <section aria-label="Method">
      <h3>{methodOf(place)}</h3>
      <p class="aside">
        Distance from <Term of="equilibrium" />: {shareOfPot(street.exploitability)}.{" "}
        {sentences(
          street.error > 0 &&
            `That is measured with later streets in outline, where like hands play alike. The outline moves an action’s loss by about ${shareOfPot(street.error)}.`,
          !street.isSettled && "It has not settled: use fewer or smaller sizes.",
          table.board.length > place.spot.table.board.length &&
            "This street is solved afresh, from the ranges that the last one left.",
          table.standings !== null && "Values count prizes, in big blinds of average worth.",
        )}{" "}
        It holds only for these ranges and sizes, and is not <Term of="GTO" />.
      </p>
      {table.board.length === 3 && street.error > 0 && (
        <button type="button" class="quiet filled" onClick={() => work.start("full")}>
          Solve in full, which takes minutes
        </button>
      )}
    </section>
  );
}
