/** Arithmetic on rows: a number for each holding. `native/holdem.h` describes each function. */

export { type Curve, choices, dropRareChoices, mixRows, narrow } from "../native/choices";
export { KNOTS } from "../native/holdem";
export { classRows, holdingLogits, layer, type Weights } from "../native/network";
