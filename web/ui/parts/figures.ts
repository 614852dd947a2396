import type { Move } from "../../../workers/protocol";
import type { Sitter } from "../../data/cast";
import { formatAmount, type Units } from "./amounts";
import { capitalised } from "./wording";

/** What it takes to put the coach's numbers in words. `cast` is by player. */
export interface CastAndUnits {
  cast: Sitter[];
  units: Units;
}

/** Never rounds a chance to certainty. */
export function percent(share: number): string {
  const rounded = Math.round(100 * share);
  if (rounded === 0 && share > 0) return "<1%";
  return rounded === 100 && share < 1 ? ">99%" : `${rounded}%`;
}

/** Of a solver's action. What rounds away is left over from its early iterations. */
export function frequency(chance: number): string {
  return `${Math.round(100 * chance)}%`;
}

export function tenths(value: number): string {
  return Math.abs(value).toFixed(1);
}

export function signed(value: number): string {
  return withSign(value, tenths(value));
}

/** An error too small to show is left out. */
export function giveOrTake(error: number): string {
  return Number(tenths(error)) === 0 ? "" : `±${tenths(error)}`;
}

export function width(share: number): string {
  return `${100 * share}%`;
}

export function moveName({ kind, amount, allIn }: Move, units: Units): string {
  if (kind === "fold" || kind === "check") return capitalised(kind);
  const verb = allIn && kind !== "call" ? "all in" : kind === "raise" ? "raise to" : kind;
  return `${capitalised(verb)} ${formatAmount(amount, units)}`;
}

/** Prize points, from chips of average worth, with the digits that show a tenth of a big blind. */
export function points(chips: number, perChip: number, bigBlind: number): string {
  const digits = Math.ceil(-Math.log10((perChip * bigBlind) / 10));
  return Math.abs(chips * perChip).toFixed(Math.min(Math.max(digits, 0), 6));
}

export function withSign(value: number, digits: string): string {
  return Number(digits) ? `${value > 0 ? "+" : "−"}${digits}` : digits;
}
