/** A leak is one kind of error in one situation. Its key is stored, and is part of addresses. */

import type { Fault, Situation, Street } from "../../../workers/protocol";
import { type ActionKind, type Graded, kindOf, optionOf, type Seat } from "./graded";

export interface Leak {
  fault: Fault;
  street: Street;
  situation: Situation;
  /** Which way a size was wrong, what a missed adjustment was, or else the seat before the flop. */
  detail?: "large" | "small" | ActionKind | Seat | undefined;
}

/** Such as `folded:river:vs-bet` or `aggressive:preflop:first-in:early`. */
export function leakKey({ fault, street, situation, detail }: Leak): string {
  return [fault, street, situation, detail].filter(Boolean).join(":");
}

/** A key without a detail takes in those that have one. */
export function isWithin(key: string, wider: string): boolean {
  return key === wider || key.startsWith(`${wider}:`);
}

export function leakOf(review: Graded, seat: Seat): Leak | null {
  const { fault, street, situation } = review;
  return fault && { fault, street, situation, detail: detailOf(review, seat) };
}

function detailOf(review: Graded, seat: Seat): Leak["detail"] {
  const [chosen, best] = [optionOf(review, "chosen"), optionOf(review, "best")];
  if (kindOf(chosen) === kindOf(best))
    return chosen.move.amount > best.move.amount ? "large" : "small";
  if (review.fault === "unadjusted") return kindOf(best);
  return review.street === "preflop" && review.situation !== "vs-reraise" ? seat : undefined;
}
