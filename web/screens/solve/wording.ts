import type { Move } from "../../../workers/protocol";
import type { SolveSpot } from "../../ui/lab/solve-spot";
import { formatBrief, type Units } from "../../ui/parts/amounts";
import { withSign } from "../../ui/parts/figures";
import { capitalised } from "../../ui/parts/wording";

export const STREET_NAMES = ["Flop", "Turn", "River"];

export function unitsOf({ table }: SolveSpot): Units {
  return { unit: "big-blinds", bigBlind: table.bigBlind };
}

/** In big blinds, without the unit. */
export function value(chips: number | undefined, { bigBlind }: Units, digits = 2): string {
  if (chips === undefined) return "–";
  return withSign(chips, Math.abs(chips / bigBlind).toFixed(digits)).replace("+", "");
}

export function combos(count: number): string {
  return count.toLocaleString("en", { maximumFractionDigits: count < 10 ? 1 : 0 });
}

export function briefMove({ kind, amount, allIn }: Move, units: Units): string {
  if (kind === "fold" || kind === "check" || kind === "call") return capitalised(kind);
  return `${allIn ? "All in" : capitalised(kind)} ${formatBrief(amount, units).replace("\u00a0bb", "")}`;
}
