import type { ComponentChildren } from "preact";
import type { DecisionReview, Odds } from "../../../workers/protocol";
import { giveOrTake, percent, width } from "../parts/figures";
import { Term } from "../terms/glossary";

interface Props {
  odds: Odds & Partial<Pick<DecisionReview, "prizes">>;
  /** A note under the bar. */
  children?: ComponentChildren;
}

export function EquityBar({ odds: { equity, equityStderr, price, prizes }, children }: Props) {
  const needed = prizes?.price ?? price;
  return (
    <div class="equity-bar">
      <p>
        <span>
          <Term of="equity">Equity</Term> <b>{percent(equity)}</b>{" "}
          <small>{giveOrTake(100 * equityStderr)}</small>
        </span>
        {price > 0 ? (
          <span class="priced">
            <Term of="price">Price</Term> <b>{percent(needed)}</b>
            {percent(needed) !== percent(price) && <small> in chips {percent(price)}</small>}
          </span>
        ) : (
          <small>Nothing to call</small>
        )}
      </p>
      <div aria-hidden="true">
        <span style={{ width: width(equity) }} />
        {price > 0 && <i style={{ left: width(Math.min(needed, 1)) }} />}
      </div>
      {children}
    </div>
  );
}
