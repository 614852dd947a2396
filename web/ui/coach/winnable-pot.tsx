import type { DecisionReview } from "../../../workers/protocol";
import { formatAmount, type Units } from "../parts/amounts";

type Call = Pick<DecisionReview, "call" | "price" | "pot">;

/** The part of the pot that a call can win. A price is the call over that part and the call. */
export function winnablePot({ call, price, pot }: Call): number {
  return call > 0 ? Math.round(call / price) - call : pot;
}

/** Says nothing where the whole pot can be won. */
export function WinnablePot({ units, ...facing }: Call & { units: Units }) {
  const { call, pot } = facing;
  const winnable = winnablePot(facing);
  if (winnable >= pot) return null;
  const amount = (chips: number) => formatAmount(chips, units);
  return (
    <p class="aside winnable-pot">
      A call of {amount(call)} can win only <b>{amount(winnable)}</b> of the {amount(pot)} in the
      pot, so the price is {amount(call)} out of {amount(winnable + call)}.
    </p>
  );
}
