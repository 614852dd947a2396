/** Every holding on a board, ranked once and then measured against any range. */

export { boardPrepare, EQUITY, NUTS, standing, unbeaten } from "../native/board";
export { type Description, describe, profile } from "../native/features";
