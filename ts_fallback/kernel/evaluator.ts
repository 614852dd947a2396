/** The value of a poker hand. The rules have checked the cards, and no memory is at risk here. */

export { evaluate } from "../native/evaluator";
export { CATEGORY_SHIFT } from "../native/holdem";
