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

/** A layer run on every holding, two at a time so that neither sum waits on the other. */
function weighRows(
  rows: Float64Array,
  inputs: number,
  { numbers, columns }: Weights,
  biases: Float64Array,
): Float64Array {
  const out = new Float64Array(columns * HOLDINGS);
  for (let h = 0; h < HOLDINGS; h += 2) {
    for (let o = 0; o < columns; o++) {
      let first = biases[o]!;
      let second = first;
      for (let i = 0; i < inputs; i++) {
        const weight = numbers[i * columns + o]!;
        first += rows[i * HOLDINGS + h]! * weight;
        second += rows[i * HOLDINGS + h + 1]! * weight;
      }
      out[o * HOLDINGS + h] = first;
      out[o * HOLDINGS + h + 1] = second;
    }
  }
  return out;
}

/** `biases` are the hidden units' and then the outputs'. */
export function holdingLogits(
  features: Float64Array,
  hidden: Weights,
  output: Weights,
  biases: Float64Array,
): Float64Array {
  const units = rectify(weighRows(features, FEATURES, hidden, biases));
  return weighRows(units, hidden.columns, output, biases.subarray(hidden.columns));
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
