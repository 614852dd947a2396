/** From logits to the chance of each action, and from an action back to a range. */

import type { Board } from "./board";
import { HOLDINGS } from "./holdem";
import { clamp, exponential } from "./maths";

/** Values at the strengths 0, 0.5, 0.8 and 1, joined by straight lines. */
export type Curve = readonly number[];

const HALVINGS = 20;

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
  inverseTemperature: number,
  curves: readonly Curve[],
  strength: Float64Array,
): Float64Array {
  const out = new Float64Array(offered.length * HOLDINGS);
  for (let h = 0; h < HOLDINGS; h++) {
    let best = -1e300;
    let total = 0;
    for (let a = 0, at = h; a < offered.length; a++, at += HOLDINGS) {
      if (!offered[a]) continue;
      out[at] = inverseTemperature * logits[at]! + curveAt(curves[a]!, strength[h]!);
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

function foldShare(weights: Float64Array, odds: Float64Array, shift: number): number {
  const scale = exponential(-shift);
  let folds = 0;
  let total = 0;
  for (let i = 0; i < weights.length; i++) {
    folds += (weights[i]! * odds[i]! * scale) / (1 + odds[i]! * scale);
    total += weights[i]!;
  }
  return folds / total;
}

/** Changes the logits in place. */
export function limitFolds(
  { now: { holdings } }: Board,
  range: Float64Array,
  mostFolding: number,
  offered: readonly boolean[],
  logits: Float64Array,
): void {
  const weights = new Float64Array(holdings.length);
  const odds = new Float64Array(holdings.length);
  for (let i = 0; i < holdings.length; i++) {
    const h = holdings[i]!;
    let against = 0;
    for (let a = 1; a < offered.length; a++) {
      if (offered[a])
        against += exponential(clamp(logits[a * HOLDINGS + h]! - logits[h]!, -60, 60));
    }
    weights[i] = range[h]!;
    odds[i] = 1 / against;
  }
  if (foldShare(weights, odds, 0) <= mostFolding) return;
  let low = 0;
  for (let step = 0, high = 6; step < HALVINGS; step++) {
    const middle = (low + high) / 2;
    if (foldShare(weights, odds, middle) > mostFolding) low = middle;
    else high = middle;
  }
  for (let i = 0; i < holdings.length; i++) {
    const h = holdings[i]!;
    logits[h]! -= low;
    // Or the hands that no longer fold would bluff-raise as readily as call.
    for (let a = 2; a < offered.length; a++) {
      logits[a * HOLDINGS + h]! -= (low * odds[i]!) / (1 + odds[i]!);
    }
  }
}

export function mixRows(table: Float64Array, weights: readonly number[]): Float64Array {
  const out = new Float64Array(HOLDINGS);
  for (const [r, weight] of weights.entries()) {
    if (weight) for (let h = 0; h < HOLDINGS; h++) out[h]! += weight * table[r * HOLDINGS + h]!;
  }
  return out;
}

export function narrow(
  range: Float64Array,
  likelihood: Float64Array,
  curve: Curve,
  strength: Float64Array,
  floor: number,
): Float64Array {
  const out = new Float64Array(HOLDINGS);
  let before = 0;
  let after = 0;
  let largest = 0;
  for (let h = 0; h < HOLDINGS; h++) {
    out[h] = likelihood[h]! * Math.max(curveAt(curve, strength[h]!), floor);
    before += range[h]!;
    after += range[h]! * out[h]!;
  }
  const lift = (floor * after) / before + 1e-30;
  for (let h = 0; h < HOLDINGS; h++) {
    out[h] = range[h]! * (out[h]! + lift);
    largest = Math.max(largest, out[h]!);
  }
  // No holding is ever ruled out, however long the hand.
  for (let h = 0; h < HOLDINGS; h++) out[h] = range[h]! > 0 ? Math.max(out[h]! / largest, 1e-9) : 0;
  return out;
}
