import "./solver.css";
import type { ReadonlySignal } from "@preact/signals";
import type { DecisionReview, Grade, Rake, Street } from "../../../workers/protocol";
import type { Sitter } from "../../data/cast";
import { formatAmount, type Units } from "../parts/amounts";
import { sentences } from "../parts/wording";
import { Term } from "../terms/glossary";
import { describeOpponents } from "./opponents";
import { winnablePot } from "./winnable-pot";

/** How the sharper solve of a flop or turn stands. */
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
    return solve.state === "running" ? "Solving it more finely…" : "Waiting for a finer solve…";
  return solve.error
    ? `The finer solve failed: ${solve.error.message}`
    : "The finer solve is stopped.";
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
export function shareOfPot(share: number): string {
  return `${(Math.max(Math.ceil(1000 * share), 1) / 10).toFixed(1)}% of the pot`;
}

function describeRake({ share, cap }: Rake, units: Units): string {
  const most = cap === null ? "" : `, up to ${formatAmount(Math.round(cap), units)}`;
  return `Values count a rake of ${Math.round(1000 * share) / 10}%${most}.`;
}

const IN_OUTLINE = "Later streets are solved in outline, with like hands played alike.";
const SHORTCUTS: Record<Street, string> = {
  preflop: "Play after the flop is estimated, not solved.",
  flop: IN_OUTLINE,
  turn: IN_OUTLINE,
  river: "",
};

interface Props {
  review: DecisionReview;
  cast: Sitter[];
  units: Units;
  solve: Solve | undefined;
}

/** Which method gave the verdict, and how far it can be trusted. */
export function Method({ review, cast, units, solve }: Props) {
  const { solution, street, grade, solvable, basis, other, options } = review;
  const quickGrade = solve?.state === "solved" ? solve.quickGrade : undefined;
  const error = Math.max(...options.map(({ stderr }) => stderr)) / winnablePot(review);
  return (
    <div class="method">
      <p>
        Judged by {solution ? "the " : ""}
        {solution ? <Term of="solver">{`${street} solver`}</Term> : <Term of="lookahead" />}
        {other && ` against ${describeOpponents(basis, review, cast)}`}
        {solvable && <small>{quickGrade ? "fine solve" : "quick solve"}</small>}
      </p>
      <p class="aside">
        Error of a value: up to {shareOfPot(error)}.{" "}
        {solution ? (
          <>
            Sound play's distance from <Term of="equilibrium" />:{" "}
            {shareOfPot(solution.exploitability)}. {SHORTCUTS[street]}{" "}
          </>
        ) : (
          "Three or more players are not solved: each answers once, and later betting is estimated. "
        )}
        {sentences(
          review.prizes !== null &&
            "Values count prizes by the independent chip model, which ignores skill and the blinds to come.",
          review.rake !== null && describeRake(review.rake, units),
          "It holds only for the assumed ranges and sizes.",
          quickGrade !== undefined &&
            quickGrade !== grade &&
            `It replaces the quick grade, “${quickGrade}”.`,
        )}
      </p>
      {solve && <SolveStatus solve={solve} />}
    </div>
  );
}
