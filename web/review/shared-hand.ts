/** A finished hand as a link. It is shown from the address and never stored. */

import { BadLink, MOST_ACTIONS, pack, unpack } from "../share/link";
import { readRecord, versioned } from "../storage/formats";
import type { FinishedHand } from "../table/state";

const SHARED = "shared";

export function isShared(id: string): boolean {
  return id === SHARED || id.startsWith(`${SHARED}/`);
}

function requireShort(hand: FinishedHand): FinishedHand {
  if (hand.record.actions.length > MOST_ACTIONS) throw new BadLink("large");
  return hand;
}

/** Leaves out when and where it was played. */
export async function sharedAddress(hand: FinishedHand): Promise<string> {
  const table = hand.table && { ...hand.table, id: SHARED, seed: null };
  const source = hand.source && { ...hand.source, number: "" };
  const told = { ...requireShort(hand), id: SHARED, time: 0, table, source };
  return `#/review/${SHARED}/${await pack(versioned(told))}`;
}

export async function readShared(id: string): Promise<FinishedHand> {
  const hand = readRecord("hands", await unpack(id.slice(`${SHARED}/`.length)));
  if (typeof hand === "string") throw new BadLink(hand);
  return requireShort(hand);
}
