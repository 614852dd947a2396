/** One text for each player who can be met again: a regular, or a name in one card room. */

import { CAST, type CharacterId } from "./cast";
import type { FinishedHand } from "./finished-hand";

const PLACEHOLDER = /^(Player|Villain) ?\d+$/;
const ALIAS_AT_GGPOKER = /^[0-9a-f]{5,8}$/;

/** `room` is null for a regular, and empty where the file did not say. */
export interface Named {
  room: string | null;
  name: string;
}

export function playerKey({ room, name }: Named): string {
  return JSON.stringify([room, name]);
}

/** Null for an anonymous seat. */
export function keyOfSeat({ table, source, players }: FinishedHand, player: number): string | null {
  if (table) return playerKey({ room: null, name: table.cast[player] as CharacterId });
  const [room, name] = [source?.room ?? "", players[player]?.name ?? ""];
  const isAnonymous =
    room === "Ignition" ||
    (room !== "PokerNow" && PLACEHOLDER.test(name)) ||
    (room === "GGPoker" && ALIAS_AT_GGPOKER.test(name));
  return isAnonymous ? null : playerKey({ room, name });
}

/** A key may come from an address, so any text gives some name. */
export function namedBy(key: string): Named {
  try {
    const [room, name] = JSON.parse(key);
    return { room: room === null ? null : String(room), name: String(name) };
  } catch {
    return { room: "", name: key };
  }
}

export function displayName({ room, name }: Named): string {
  return (room === null && Object.hasOwn(CAST, name) && CAST[name as CharacterId].name) || name;
}
