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

/** With no currency it is chips. */
export function money(amount: number, currency: string, isSigned = false): string {
  const style = /^[A-Z]{3}$/.test(currency) ? ({ style: "currency", currency } as const) : {};
  const options = {
    ...style,
    signDisplay: isSigned ? "exceptZero" : "auto",
    trailingZeroDisplay: "stripIfInteger",
  } as const;
  return amount.toLocaleString("en-US", options).replace("-", "−");
}
