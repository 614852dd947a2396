import "./solver.css";
import type { ReadonlySignal } from "@preact/signals";
import type { DecisionReview, Grade, SolvedStrategy } from "../../../workers/protocol";
import { sentences } from "../parts/wording";
import { Term } from "../terms/glossary";

/** How the solve of a flop or turn stands. */
export type Solve =
  | { state: "solved"; quickGrade: Grade }
  | { state: "running"; progress: ReadonlySignal<number>; stop(): void }
  | { state: "waiting"; stop(): void }
  | { state: "stopped"; error: Error | undefined; start(): void };

/** By the `at` of each decision that takes one. */
export type Solves = Record<number, Solve>;

/** It alone is redrawn as a solve goes on. */
export function SolveProgress({ share }: { share: ReadonlySignal<number> }) {
  return <progress class="solve-progress" aria-label="Solving" value={share.value} />;
}

function describeSolve(solve: Solve): string {
  if (solve.state !== "stopped")
    return solve.state === "running" ? "Solving to the river…" : "Waiting for the solver…";
  return solve.error ? `The solve failed: ${solve.error.message}` : "This decision is not solved.";
}

export function SolveStatus({ solve }: { solve: Solve }) {
  if (solve.state === "solved") return null;
  const isStopped = solve.state === "stopped";
  return (
    <div class="solve-status">
      <div>
        <p class="aside">{describeSolve(solve)}</p>
        {solve.state === "running" && <SolveProgress share={solve.progress} />}
      </div>
      <button type="button" class="quiet filled" onClick={isStopped ? solve.start : solve.stop}>
        {isStopped ? "Solve" : "Cancel"}
      </button>
    </div>
  );
}

/** Rounded up, so that it never claims too much. */
function distance({ exploitability }: SolvedStrategy): string {
  return `${(Math.max(Math.ceil(1000 * exploitability), 1) / 10).toFixed(1)}%`;
}

/** Which method gave the verdict, and how far it can be trusted. */
export function Method({ review, solve }: { review: DecisionReview; solve: Solve | undefined }) {
  const { solution, street, grade, solvable } = review;
  if (!solution)
    return (
      <div class="method">
        <p>
          Judged by <Term of="lookahead" />
          <small>{solvable && !solve ? "the hand's review solves it" : "a quick estimate"}</small>
        </p>
        {solve && <SolveStatus solve={solve} />}
      </div>
    );
  const quickGrade = solve?.state === "solved" ? solve.quickGrade : grade;
  return (
    <div class="method">
      <p>
        Judged by the <Term of="solver">{`${street} solver`}</Term>
      </p>
      <p class="aside">
        Distance from <Term of="equilibrium" />: {distance(solution)} of the pot.{" "}
        {sentences(
          street !== "river" &&
            "Later streets are solved in outline, with like hands played alike.",
          "It holds only for the assumed ranges and sizes.",
          quickGrade !== grade && `It replaces the quick grade, “${quickGrade}”.`,
        )}
      </p>
    </div>
  );
}
