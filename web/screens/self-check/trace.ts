/** Golden traces, and the one comparison that the tests and the self-check both use. */

import type { EngineRequest } from "../../../workers/protocol";

/** What Python answered to the requests of one hand or one job. */
export interface Trace {
  name: string;
  /** How far numbers may differ, by the name of a field that holds them at any depth. */
  tolerances: Record<string, number>;
  steps: { request: EngineRequest; answer: unknown }[];
}

interface Difference {
  field: string;
  expected: unknown;
  found: unknown;
}

function firstDifference(
  expected: unknown,
  found: unknown,
  tolerances: Trace["tolerances"],
  tolerance = 0,
): Difference | null {
  if (expected === found) return null;
  if (typeof expected === "number" && typeof found === "number") {
    if (Math.abs(expected - found) <= tolerance) return null;
  }
  if (!isNested(expected) || !isNested(found) || Array.isArray(expected) !== Array.isArray(found)) {
    return { field: "", expected, found };
  }
  const extra = Object.keys(found).filter((key) => !(key in expected));
  for (const key of Object.keys(expected).concat(extra)) {
    if (expected[key] === found[key]) continue;
    const inner = firstDifference(
      expected[key],
      found[key],
      tolerances,
      tolerances[key] ?? tolerance,
    );
    if (inner) return { ...inner, field: `.${key}${inner.field}` };
  }
  return null;
}

function isNested(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** Asks every step in turn. Describes the first answer that differs, or gives null. */
export async function firstMismatch(
  trace: Trace,
  ask: (request: EngineRequest) => Promise<unknown>,
): Promise<string | null> {
  for (const [step, { request, answer }] of trace.steps.entries()) {
    const found = await ask(request).catch((error) => ({ exception: String(error) }));
    const difference = firstDifference(answer, found, trace.tolerances);
    if (!difference) continue;
    return [
      `${trace.name}, step ${step + 1}: answer${difference.field} differs`,
      `expected ${JSON.stringify(difference.expected)}`,
      `found    ${JSON.stringify(difference.field.split(".").length > 2 ? difference.found : found)}`,
      `request  ${JSON.stringify(request)}`,
    ].join("\n");
  }
  return null;
}
