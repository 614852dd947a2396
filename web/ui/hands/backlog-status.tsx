import "./hands.css";
import { useComputed } from "@preact/signals";
import { engineStatus } from "../../app/engine-status";
import { rows } from "../../data/ledger/archive";
import { markOf } from "../../data/ledger/blocks";
import { archiveProblem, grading, gradingProblem, unsummarised } from "../../data/ledger/progress";
import { counted } from "../parts/wording";

function GradingSwitch() {
  const isPaused = grading.value === "paused";
  const toggle = () => {
    grading.value = isPaused ? "wanted" : "paused";
  };
  return (
    <button type="button" class="quiet" onClick={toggle}>
      {isPaused ? "Grade the rest" : "Pause"}
    </button>
  );
}

/** What the page does not show yet, and why. */
export function BacklogStatus() {
  const ungraded = useComputed(
    () => rows.value.filter((row) => markOf(row) === "ungraded").length,
  ).value;
  if (archiveProblem.value)
    return (
      <p class="backlog warning" role="alert">
        This page may be missing hands. {archiveProblem.value}
      </p>
    );
  if (unsummarised.value)
    return <p class="backlog">Reading {counted(unsummarised.value, "more hand")}, newest first…</p>;
  if (ungraded === 0) return null;
  if (gradingProblem.value)
    return (
      <p class="backlog warning" role="alert">
        {counted(ungraded, "hand")} still ungraded. The coach failed on some, and tries again at
        your next visit. {gradingProblem.value}
      </p>
    );
  const isPossible = engineStatus.value?.python !== "unavailable";
  const outlook = grading.value === "paused" ? "Grading is paused." : "Grading…";
  return (
    <p class="backlog">
      {counted(ungraded, "hand")} still ungraded.{" "}
      {isPossible ? outlook : "Grading needs Python, which is not running here."}
      {isPossible && <GradingSwitch />}
    </p>
  );
}
