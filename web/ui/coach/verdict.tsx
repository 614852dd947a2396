import type { ActionValue, DecisionReview, Grade } from "../../../workers/protocol";
import type { Units } from "../parts/amounts";
import { type CastAndUnits, giveOrTake, moveName, points, tenths } from "../parts/figures";
import { capitalised } from "../parts/wording";
import { Term } from "../terms/glossary";
import { LessonLink } from "../terms/lesson-link";
import { isAdjustment } from "./opponents";
import { Prose } from "./sentence";

/** As in chess notation, so that no grade is told by colour alone. */
const SIGNS: Record<Grade, string> = {
  best: "✓",
  close: "≈",
  inaccuracy: "?!",
  mistake: "?",
  blunder: "??",
};

/** Without a grade, it marks a decision that has none yet. */
export function GradeMark({ grade }: { grade: Grade | undefined }) {
  return (
    <span class="grade-mark" data-grade={grade} aria-hidden="true">
      {grade ? SIGNS[grade] : "…"}
    </span>
  );
}

export function chosenName(review: DecisionReview, units: Units): string {
  return moveName((review.options[review.chosen] as ActionValue).move, units);
}

export function describeLoss(review: DecisionReview): string {
  const { fault, lossBb, lossStderrBb, prizes, bigBlind } = review;
  if (!fault) return "";
  if (prizes)
    return `Costs\u00a0${points(lossBb * bigBlind, prizes.perChip, bigBlind)}\u00a0points`;
  return ["Costs", tenths(lossBb), giveOrTake(lossStderrBb), "bb"].filter(Boolean).join("\u00a0");
}

interface Props extends CastAndUnits {
  review: DecisionReview;
  /** The move has not been made: it is the one that the coach advises. */
  isAdvice?: boolean | undefined;
}

export function Verdict({ review, cast, units, isAdvice }: Props) {
  return (
    <header class="verdict" data-grade={review.grade}>
      <GradeMark grade={review.grade} />
      <h2>
        {isAdvice ? "Advice" : <Term of="grade">{capitalised(review.grade)}</Term>}
        <span>{chosenName(review, units)}</span>
      </h2>
      <b>
        {describeLoss(review) ||
          (isAdjustment(review) && review.chosen === review.best && "Adjustment")}
      </b>
      <p>
        <Prose sentence={review.sentence} cast={cast} units={units} />
      </p>
      <LessonLink lesson={review.lesson} />
    </header>
  );
}
