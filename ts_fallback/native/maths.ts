/** The C's own exponential and logarithm, so that both round alike. */

const ROUNDER = 6755399441055744;
const MOST_POWER = 1022;
const RECIPROCALS = Float64Array.from({ length: 14 }, (_, n) => 1 / n);
const POWERS_OF_2 = new Float64Array(2 * MOST_POWER + 1).fill(1);
for (let power = 1; power <= MOST_POWER; power++) {
  POWERS_OF_2[MOST_POWER + power] = POWERS_OF_2[MOST_POWER + power - 1]! * 2;
  POWERS_OF_2[MOST_POWER - power] = POWERS_OF_2[MOST_POWER - power + 1]! / 2;
}
const bits = new DataView(new ArrayBuffer(8));

export function clamp(x: number, low: number, high: number): number {
  return Math.min(Math.max(x, low), high);
}

/** For x from -700 to 700. */
export function exponential(x: number): number {
  const power = x * (1 / Math.LN2) + ROUNDER - ROUNDER;
  const r = x - power * Math.LN2;
  let sum = 1;
  for (let n = 9; n > 0; n--) sum = 1 + sum * (r * RECIPROCALS[n]!);
  return sum * POWERS_OF_2[MOST_POWER + power]!;
}

/** For x above 0. */
function logarithm(x: number): number {
  bits.setFloat64(0, x);
  const borrow = bits.getUint32(4) < 0x667f3bcd ? 1 : 0;
  const power = (bits.getInt32(0) - 0x3fe6a09e - borrow) >> 20;
  const mantissa = x * POWERS_OF_2[MOST_POWER - power]!;
  const s = (mantissa - 1) / (mantissa + 1);
  let sum = 0;
  for (let n = 13; n > 0; n -= 2) sum = RECIPROCALS[n]! + sum * (s * s);
  return power * Math.LN2 + 2 * s * sum;
}

/** Log-odds, kept within about -5.3 to 5.3. */
export function logOdds(share: number): number {
  return logarithm((share + 0.005) / (1.005 - share));
}
