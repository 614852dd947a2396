/** Runs the policy's networks. */

import { RANKS, SUITS } from "./evaluator";
import { CLASSES, FEATURES, HOLDINGS } from "./holdem";
import { highCards, lowCards } from "./matchup";

/** A matrix, one line after another. */
export interface Weights {
  numbers: Float64Array;
  columns: number;
}

/** The weights are a line for each input and then the biases. */
export function layer(
  { numbers, columns }: Weights,
  inputs: ArrayLike<number>,
  { rectified }: { rectified: boolean },
): Float64Array {
  const out = numbers.slice(inputs.length * columns, (inputs.length + 1) * columns);
  for (let i = 0; i < inputs.length; i++) {
    for (let o = 0; o < columns; o++) out[o]! += inputs[i]! * numbers[i * columns + o]!;
  }
  return rectified ? rectify(out) : out;
}

function rectify(values: Float64Array): Float64Array {
  for (let i = 0; i < values.length; i++) values[i] = Math.max(values[i]!, 0);
  return values;
}

/** A layer run on every holding, six at a time so that no sum waits on another. */
function weighRows(
  rows: Float64Array,
  inputs: number,
  { numbers, columns }: Weights,
  biases: Float64Array,
): Float64Array {
  const out = new Float64Array(columns * HOLDINGS);
  for (let h = 0; h < HOLDINGS; h += 6) {
    for (let o = 0; o < columns; o++) {
      let a = biases[o]!;
      let [b, c, d, e, f] = [a, a, a, a, a];
      for (let i = 0, at = h; i < inputs; i++, at += HOLDINGS) {
        const weight = numbers[i * columns + o]!;
        a += rows[at]! * weight;
        b += rows[at + 1]! * weight;
        c += rows[at + 2]! * weight;
        d += rows[at + 3]! * weight;
        e += rows[at + 4]! * weight;
        f += rows[at + 5]! * weight;
      }
      const to = o * HOLDINGS + h;
      out[to] = a;
      out[to + 1] = b;
      out[to + 2] = c;
      out[to + 3] = d;
      out[to + 4] = e;
      out[to + 5] = f;
    }
  }
  return out;
}

/** `biases` are those of each layer in turn. */
export function holdingLogits(
  features: Float64Array,
  [first, second, third]: readonly [Weights, Weights, Weights],
  biases: Float64Array,
): Float64Array {
  const lower = rectify(weighRows(features, FEATURES, first, biases));
  const upper = rectify(weighRows(lower, first.columns, second, biases.subarray(first.columns)));
  return weighRows(upper, second.columns, third, biases.subarray(first.columns + second.columns));
}

const classes = lowCards.map((low, h) => {
  const high = highCards[h]!;
  const isSuited = low % SUITS === high % SUITS;
  return isSuited ? (high >> 2) * RANKS + (low >> 2) : (low >> 2) * RANKS + (high >> 2);
});

export function classRows(mix: ArrayLike<number>, { numbers }: Weights): Float64Array {
  const patterns = numbers.length / CLASSES;
  const rows = mix.length / patterns;
  const out = new Float64Array(rows * HOLDINGS);
  for (let r = 0; r < rows; r++) {
    const byClass = new Float64Array(CLASSES);
    for (let p = 0; p < patterns; p++) {
      const share = mix[r * patterns + p]!;
      for (let c = 0; c < CLASSES; c++) byClass[c]! += share * numbers[p * CLASSES + c]!;
    }
    for (let h = 0; h < HOLDINGS; h++) out[r * HOLDINGS + h] = byClass[classes[h]!]!;
  }
  return out;
}
