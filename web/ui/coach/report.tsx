import "./report.css";
import "./charts.css";
import type { ComponentChildren } from "preact";
import type { Card, DecisionReview } from "../../../workers/protocol";
import { formatAmount, formatNumber, type Units } from "../parts/amounts";
import { type CastAndUnits, percent } from "../parts/figures";
import { Term } from "../terms/glossary";
import { describeSituation } from "../terms/situation-names";
import { EquityBar } from "./equity-bar";
import { HoldingReport } from "./holding-report";
import { Method, type Solve } from "./method";
import { describeOpponents } from "./opponents";
import { Options } from "./options";
import { Ranges } from "./ranges";
import { Strategy } from "./strategy";
import { chosenName, Verdict } from "./verdict";
import { WinnablePot, winnablePot } from "./winnable-pot";

function legalRange({ raiseTo }: DecisionReview, units: Units): string {
  if (!raiseTo) return "None";
  const [least, most] = raiseTo;
  return (least < most ? `${formatNumber(least, units)} to ` : "") + formatAmount(most, units);
}

function OtherEquity({ review, cast }: Pick<Props, "review" | "cast">) {
  const { other, basis, equity } = review;
  if (!other || percent(other.equity) === percent(equity)) return null;
  const otherBasis = basis === "sound" ? "character" : "sound";
  return (
    <p class="other-equity">
      That is against {describeOpponents(basis, review, cast)}. Against{" "}
      {describeOpponents(otherBasis, review, cast)} it is {percent(other.equity)}.
    </p>
  );
}

function SpotFacts({ review, units }: { review: DecisionReview; units: Units }) {
  const winnable = winnablePot(review);
  const facts = [
    [<Term of="position">Position</Term>, review.position],
    winnable < review.pot
      ? ["Pot to win", `${formatAmount(winnable, units)} of ${formatAmount(review.pot, units)}`]
      : ["Pot", formatAmount(review.pot, units)],
    [<Term of="effective stack">Effective stack</Term>, formatAmount(review.effectiveStack, units)],
    ["To call", formatAmount(review.call, units)],
    ["Legal sizes", legalRange(review, units)],
    ["Chosen", chosenName(review, units)],
  ];
  return (
    <section aria-label="The spot">
      <h3>{describeSituation(review)}</h3>
      <dl class="spot-facts">
        {facts.map(([name, value], index) => (
          <div key={index}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

interface Props extends CastAndUnits {
  review: DecisionReview;
  /** The player's own two. */
  cards: Card[];
  /** Where the verdict is sharpened in the background. */
  solve?: Solve | undefined;
  isAdvice?: boolean;
  /** Stands under the ranges. */
  children?: ComponentChildren;
}

/** All that the coach has to say about one decision. */
export function Report(props: Props) {
  const { review, cards, solve, cast, units, isAdvice } = props;
  return (
    <article class="coach-report" data-solve={solve?.state}>
      <Verdict review={review} cast={cast} units={units} isAdvice={isAdvice} />
      <EquityBar odds={review}>
        <WinnablePot {...review} units={units} />
        <OtherEquity review={review} cast={cast} />
      </EquityBar>
      <Options {...props} />
      {review.solution && (
        <Strategy review={review} solution={review.solution} cards={cards} units={units} />
      )}
      <Method review={review} cast={cast} units={units} solve={solve} />
      <HoldingReport review={review} />
      <Ranges {...props} />
      {props.children}
      <SpotFacts review={review} units={units} />
      <p class="aside">
        These are estimates under a model, not a <Term of="GTO" /> solution. They use only what
        could be seen at the time.
      </p>
    </article>
  );
}
