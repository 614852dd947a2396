/** Where a review stands. It is the query of the address, so that Back and links keep it. */

import type { Step } from "./steps";

export interface Place {
  /** The player under review, in a hand that names nobody as you. */
  as: number | null;
  /** A move, by the count of actions before it, or the name of another step, such as "flop". */
  at: number | string | null;
  isRetry: boolean;
}

/** Passes over the punctuation that mail and chat add to the end of a link. */
export function parsePlace(query: string): Place {
  const parameters = new URLSearchParams(query);
  const [as] = /^\d+/.exec(parameters.get("as") ?? "") ?? [];
  const [, move, name] = /^(?:(\d+)|([a-z]+))/.exec(parameters.get("at") ?? "") ?? [];
  return {
    as: as ? Number(as) : null,
    at: move ? Number(move) : (name ?? null),
    isRetry: parameters.has("retry"),
  };
}

/** With its question mark, or empty. */
export function makePlace({ as = null, at = null, isRetry }: Partial<Place>): string {
  const parts = [as !== null && `as=${as}`, at !== null && `at=${at}`, isRetry && "retry"];
  const query = parts.filter(Boolean).join("&");
  return query && `?${query}`;
}

/** The address of another place in the review that is open. */
export function placeAddress(place: Partial<Place>): string {
  return location.hash.split("?")[0] + makePlace(place);
}

export function atOf(step: Step): number | string {
  if (step.kind === "move") return step.at;
  return step.kind === "board" ? step.frame.street : step.kind;
}
