import { signal } from "@preact/signals";

/** Stored hands that no page shows yet. Null until they have been counted. */
export const unsummarised = signal<number | null>(null);

/**
 * What becomes of ungraded hands that were not played in this visit. `allowed` turns to `paused`
 * when its allowance is spent; `wanted` has no limit.
 */
export const grading = signal<"allowed" | "paused" | "wanted">("allowed");

/** Why the pages may lack hands. */
export const archiveProblem = signal<string | null>(null);

/** Why the coach has passed over some hands in this visit. */
export const gradingProblem = signal<string | null>(null);
