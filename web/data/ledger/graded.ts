/** All that the ledger takes from the review of a decision. */

import type { Graded, GradedOption, Position } from "../../../workers/protocol";

export type { Graded, GradedOption };

/** `at` is the count of actions before the decision. */
export interface Reviewed {
  at: number;
  review: Graded;
}

/** A check counts as a call, and a bet as a raise. */
export type ActionKind = "fold" | "call" | "raise";

export type Seat = "early" | "late" | "sb" | "bb";

export const SEATS: Record<Position, Seat> = {
  early: "early",
  utg: "early",
  hj: "early",
  co: "late",
  btn: "late",
  sb: "sb",
  bb: "bb",
};

export function kindOf({ move: { kind } }: GradedOption): ActionKind {
  if (kind === "bet" || kind === "raise") return "raise";
  return kind === "fold" ? kind : "call";
}

export function optionOf(review: Graded, which: "chosen" | "best"): GradedOption {
  return review.options[review[which]] as GradedOption;
}

/** In big blinds. A decision that is not faulted costs nothing. */
export function costOf({ fault, lossBb }: Pick<Graded, "fault" | "lossBb">): number {
  return fault ? lossBb : 0;
}

/** In big blinds: what the advised play wins above folding, or the cost if that is more. */
export function stakeOf(review: Graded): number {
  return Math.max(optionOf(review, "best").ev / review.bigBlind, costOf(review));
}
