/** Every holding on a board, ranked once and then measured against any range. */

export { boardPrepare, EQUITY, isUnbeaten, NUTS, standing } from "../native/board";
export { limitFolds } from "../native/choices";
export { type Description, describe } from "../native/features";
