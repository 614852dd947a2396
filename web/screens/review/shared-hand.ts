/** A finished hand as a link. It is shown from the address and never stored. */

import type { FinishedHand } from "../../data/finished-hand";
import { readRecord, versioned } from "../../data/storage/formats";
import { BadLink, pack, requireFewEnough, unpack } from "../../data/transfer/link";
import { makePlace, type Place } from "./place";

const SHARED = "shared";

export function isShared(id: string): boolean {
  return id === SHARED || id.startsWith(`${SHARED}/`);
}

/** Leaves out when and where it was played, and real players' names. */
export async function sharedAddress(
  hand: FinishedHand,
  place: Partial<Place> = {},
): Promise<string> {
  requireFewEnough(hand.record.actions);
  const table = hand.table && { ...hand.table, id: SHARED, seed: null };
  const source = hand.source && { ...hand.source, number: "", room: "" };
  const players = hand.players.map((one, at) =>
    table ? one : { ...one, name: `Player ${at + 1}` },
  );
  const told = { ...hand, id: SHARED, time: 0, importedAt: undefined, players, table, source };
  return `#/review/${SHARED}/${await pack(versioned(told))}${makePlace(place)}`;
}

export async function readShared(id: string): Promise<FinishedHand> {
  const hand = readRecord("hands", await unpack(id.slice(`${SHARED}/`.length)));
  if (typeof hand === "string") throw new BadLink(hand);
  requireFewEnough(hand.record.actions);
  return hand;
}
