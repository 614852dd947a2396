export const SLIDER_STOPS = 200;

type Bounds = [least: number, most: number];

/** Each stop multiplies the amount by the same factor, so the slider is finest at the small end. */
export function amountAt(stop: number, [least, most]: Bounds): number {
  return Math.round(least * (most / least) ** (stop / SLIDER_STOPS));
}

export function stopOf(amount: number, [least, most]: Bounds): number {
  if (most === least) return 0;
  return Math.round((SLIDER_STOPS * Math.log(amount / least)) / Math.log(most / least));
}

/** The next multiple of `step` in that direction, or the end of the range. */
export function stepped(
  amount: number,
  direction: 1 | -1,
  step: number,
  [least, most]: Bounds,
): number {
  const steps = direction > 0 ? Math.floor(amount / step) + 1 : Math.ceil(amount / step) - 1;
  return Math.min(most, Math.max(least, steps * step));
}
