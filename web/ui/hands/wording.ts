import type { Position } from "../../../workers/protocol";

export const POSITION_NAMES: Record<Position, string> = {
  early: "Early",
  utg: "UTG",
  hj: "HJ",
  co: "CO",
  btn: "BTN",
  sb: "SB",
  bb: "BB",
};

const tenths = new Intl.NumberFormat("en-US", { maximumFractionDigits: 1 });

export function blinds(amount: number): string {
  return tenths.format(amount);
}

export function signedBlinds(amount: number): string {
  const size = blinds(Math.abs(amount));
  return size === "0" ? size : `${amount < 0 ? "−" : "+"}${size}`;
}
