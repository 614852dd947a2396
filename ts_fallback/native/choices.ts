/** From logits to the chance of each action, and from an action back to a range. */

import { HOLDINGS } from "./holdem";
import { clamp, exponential } from "./maths";

/** Values at the strengths 0, 0.5, 0.8 and 1, joined by straight lines. */
export type Curve = readonly number[];

function curveAt(curve: Curve, strength: number): number {
  return (
    curve[0]! +
    (curve[1]! - curve[0]!) * Math.min(strength * 2, 1) +
    (curve[2]! - curve[1]!) * clamp((strength - 0.5) * (1 / 0.3), 0, 1) +
    (curve[3]! - curve[2]!) * Math.max((strength - 0.8) * 5, 0)
  );
}

export function choices(
  logits: Float64Array,
  offered: readonly boolean[],
  curves: readonly Curve[],
  strength: Float64Array,
): Float64Array {
  const out = new Float64Array(offered.length * HOLDINGS);
  for (let h = 0; h < HOLDINGS; h++) {
    let best = -1e300;
    let total = 0;
    for (let a = 0, at = h; a < offered.length; a++, at += HOLDINGS) {
      if (!offered[a]) continue;
      out[at] = logits[at]! + curveAt(curves[a]!, strength[h]!);
      best = Math.max(best, out[at]!);
    }
    for (let a = 0, at = h; a < offered.length; a++, at += HOLDINGS) {
      if (!offered[a]) continue;
      out[at] = exponential(Math.max(out[at]! - best, -60));
      total += out[at]!;
    }
    for (let at = h; at < out.length; at += HOLDINGS) out[at]! *= 1 / total;
  }
  return out;
}

/** In place: a holding's other choices take up the share of those that are rarer than this. */
export function dropRareChoices(table: Float64Array, leastChance: number): Float64Array {
  for (let h = 0; h < HOLDINGS; h++) {
    let total = 0;
    for (let at = h; at < table.length; at += HOLDINGS) {
      if (table[at]! < leastChance) table[at] = 0;
      total += table[at]!;
    }
    for (let at = h; at < table.length; at += HOLDINGS) table[at]! /= Math.max(total, 1e-30);
  }
  return table;
}

export function mixRows(table: Float64Array, weights: readonly number[]): Float64Array {
  const out = new Float64Array(HOLDINGS);
  for (const [r, weight] of weights.entries()) {
    if (weight) for (let h = 0; h < HOLDINGS; h++) out[h]! += weight * table[r * HOLDINGS + h]!;
  }
  return out;
}

export function narrow(range: Float64Array, likelihood: Float64Array, floor: number): Float64Array {
  const out = new Float64Array(HOLDINGS);
  let before = 0;
  let after = 0;
  let largest = 0;
  for (let h = 0; h < HOLDINGS; h++) {
    before += range[h]!;
    after += range[h]! * likelihood[h]!;
  }
  const lift = (floor * after) / before + 1e-30;
  for (let h = 0; h < HOLDINGS; h++) {
    out[h] = range[h]! * (likelihood[h]! + lift);
    largest = Math.max(largest, out[h]!);
  }
  // No holding is ever ruled out, however long the hand.
  for (let h = 0; h < HOLDINGS; h++) out[h] = range[h]! > 0 ? Math.max(out[h]! / largest, 1e-9) : 0;
  return out;
}
