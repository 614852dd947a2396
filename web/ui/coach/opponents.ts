/** A review looks at a decision twice: against sound play, and against the known characters. */

import type { Basis, DecisionReview, OtherView } from "../../../workers/protocol";
import { characterOf, type Sitter } from "../../data/cast";

/** Sound play comes first. The characters' view is missing where no style is known. */
export function viewsOf(review: DecisionReview): (OtherView & { basis: Basis })[] {
  const { basis, other, equity, equityStderr, ranges, options } = review;
  const [evs, stderrs] = [options.map(({ ev }) => ev), options.map(({ stderr }) => stderr)];
  const graded = { basis, equity, equityStderr, ranges, evs, stderrs };
  if (!other) return [graded];
  return basis === "sound"
    ? [graded, { ...other, basis: "character" }]
    : [{ ...other, basis: "sound" }, graded];
}

/** The name of the one opponent who is still in, if there is only one. */
export function loneOpponent({ ranges }: DecisionReview, cast: Sitter[]): string | undefined {
  const [first, second] = ranges;
  return first && !second ? characterOf(cast[first.player] as Sitter).name : undefined;
}

export function describeOpponents(basis: Basis, review: DecisionReview, cast: Sitter[]): string {
  return basis === "sound" ? "sound play" : (loneOpponent(review, cast) ?? "these players");
}

export function isAdjustment({ best, sound }: DecisionReview): boolean {
  return best !== sound;
}
