const HUNDREDTH = 0.0001;

/** To a hundredth of a percent, and never rounded to certainty. */
export function finePercent(share: number): string {
  const text = (100 * share).toFixed(2);
  const isRoundingError = Math.min(share, 1 - share) < Number.EPSILON * 1e3;
  if (isRoundingError || (text !== "0.00" && text !== "100.00")) return `${text}%`;
  return text === "0.00" ? "<0.01%" : ">99.99%";
}

/** In points of percent, rounded up. */
export function fineError(stderr: number): string {
  return `±${(Math.ceil(stderr / HUNDREDTH) / 100).toFixed(2)}`;
}
