/** Leaks in words and in addresses. */

import type { Fault, Situation, Street } from "../../../workers/protocol";
import { type Leak, leakKey } from "../../data/ledger/leaks";
import { describeSituation, SITUATION_NAMES } from "../terms/situation-names";

const FAULT_NAMES: Record<Fault, string> = {
  folded: "Folding too much",
  called: "Calling too much",
  passive: "Too passive",
  aggressive: "Too aggressive",
  unadjusted: "Missing an adjustment",
  size: "Wrong size",
};

/** Addresses of version 0.1.0 had these words, as in `leak=folded:River, facing a bet`. */
const RELEASED_STREETS: Record<Street, string> = {
  preflop: "Preflop",
  flop: "Flop",
  turn: "Turn",
  river: "River",
};
const RELEASED_SITUATIONS: Partial<Record<Situation, string>> = {
  "first-in": "first in",
  limped: "against limpers",
  initiative: "with the initiative",
  "no-bet": "with no bet yet",
  "vs-bet": "facing a bet",
  "vs-raise": "facing a raise",
  "vs-reraise": "facing a re-raise",
};

function keysOf<Key extends string>(names: Partial<Record<Key, string>>): Key[] {
  return Object.keys(names) as Key[];
}

function releasedKey({ fault, street, situation }: Leak): string {
  return `${fault}:${RELEASED_STREETS[street]}, ${RELEASED_SITUATIONS[situation]}`;
}

const LEAKS: Leak[] = keysOf(FAULT_NAMES).flatMap((fault) =>
  keysOf(RELEASED_STREETS).flatMap((street) =>
    keysOf(SITUATION_NAMES).map((situation) => ({ fault, street, situation })),
  ),
);
const BY_KEY = new Map(
  LEAKS.flatMap((leak) => [leakKey(leak), releasedKey(leak)].map((key) => [key, leak])),
);

/** The key of the leak that an address names. One that names none is kept, and matches no hand. */
export function leakIn(query: URLSearchParams): string | null {
  const named = query.get("leak");
  const leak = named && BY_KEY.get(named);
  return leak ? leakKey(leak) : named;
}

export function describeLeak(key: string): { fault: string; situation: string } {
  const leak = BY_KEY.get(key);
  return leak
    ? { fault: FAULT_NAMES[leak.fault], situation: describeSituation(leak) }
    : { fault: "Unknown leak", situation: key };
}
