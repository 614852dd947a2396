/** A tournament's places in words. */

import { CAST } from "../cast/cast";
import type { HandLog } from "../table/state";

/** From 1st to 10th. */
export function ordinal(place: number): string {
  return place + (["st", "nd", "rd"][place - 1] ?? "th");
}

export function describeFinish(place: number, entrants: number): string {
  return place === 1 ? "You win the tournament" : `You finish ${ordinal(place)} of ${entrants}`;
}

export function describeKnockouts(out: HandLog["out"]): string[] {
  return out.map(({ id, place }) => {
    const isTied = out.some((other) => other.id !== id && other.place === place);
    const subject = id === "you" ? "You are" : `${CAST[id].name} is`;
    return `${subject} out in ${isTied ? "joint " : ""}${ordinal(place)} place`;
  });
}
