import type { DecisionReview, Position } from "../../../workers/protocol";

export const POSITION_NAMES: Record<Position, string> = {
  early: "Early",
  utg: "UTG",
  hj: "HJ",
  co: "CO",
  btn: "BTN",
  sb: "SB",
  bb: "BB",
};

const FAULTS: Record<string, string> = {
  folded: "Folding too much",
  called: "Calling too much",
  passive: "Too passive",
  aggressive: "Too aggressive",
  size: "Wrong size",
} satisfies Record<NonNullable<DecisionReview["fault"]>, string>;

/** A leak is stored as `FAULT:SPOT`. */
export function describeLeak(leak: string): { fault: string; spot: string } {
  const [fault = "", ...spot] = leak.split(":");
  return { fault: FAULTS[fault] ?? fault, spot: spot.join(":") };
}

const tenths = new Intl.NumberFormat("en-US", { maximumFractionDigits: 1 });

export function blinds(amount: number): string {
  return tenths.format(amount);
}

export function signedBlinds(amount: number): string {
  const size = blinds(Math.abs(amount));
  return size === "0" ? size : `${amount < 0 ? "−" : "+"}${size}`;
}
