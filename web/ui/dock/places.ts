/** A tournament's places in words. */

import { CAST } from "../../data/cast";
import type { TableState } from "../../data/table";
import type { HandLog } from "../../game/state";

/** Such as "3rd", or "joint 3rd" where several of `finishers` have that place. Up to 10th. */
export function placeName(place: number, finishers: { place: number }[]): string {
  const isTied = finishers.filter((each) => each.place === place).length > 1;
  return `${isTied ? "joint " : ""}${place}${["st", "nd", "rd"][place - 1] ?? "th"}`;
}

export function describeFinish(place: number, { knockouts, rules }: TableState): string {
  const [first, second] = rules.tournament?.prizes ?? [];
  if (second && second === first && rules.tournament?.prizes?.[place - 1]) return "You win a seat";
  if (place === 1) return "You win the tournament";
  return `You finish ${placeName(place, knockouts)} of ${rules.seats}`;
}

export function describeKnockouts(out: HandLog["out"]): string[] {
  return out.map(({ id, place }) => {
    const subject = id === "you" ? "You are" : `${CAST[id].name} is`;
    return `${subject} out in ${placeName(place, out)} place`;
  });
}

/** In one line, for where room is short. */
export function listKnockouts(out: HandLog["out"]): string | undefined {
  if (out.length < 2) return describeKnockouts(out)[0];
  return `Out: ${out.map(({ id, place }) => `${CAST[id].name} ${placeName(place, out)}`).join(", ")}`;
}
