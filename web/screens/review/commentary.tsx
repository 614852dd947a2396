import type { Pool } from "../../../workers/pool";
import type { HandSource } from "../../../workers/protocol";
import { questionOn } from "../../data/grading/requests";
import { SolveStatus, type Solves } from "../../ui/coach/method";
import { Report } from "../../ui/coach/report";
import { Unreviewed } from "../../ui/coach/unreviewed";
import { chosenName, describeLoss, GradeMark } from "../../ui/coach/verdict";
import { OpenInLab } from "../../ui/lab/open-in-lab";
import { OpenInSolve } from "../../ui/lab/open-in-solve";
import { formatAmount, type Units } from "../../ui/parts/amounts";
import { CardFace } from "../../ui/parts/card";
import { points, tenths } from "../../ui/parts/figures";
import { capitalised, sentence, sentences } from "../../ui/parts/wording";
import { describeSituation } from "../../ui/terms/situation-names";
import type { Step } from "./steps";
import { hasKnownCards, type Study } from "./study";
import { stepName } from "./timeline";
import type { Verdicts } from "./use-verdicts";
import { Why } from "./why";

interface Props {
  pool: Pool;
  study: Study;
  step: Step;
  verdicts: Verdicts;
  solves: Solves;
  units: Units;
  onPick: (at: number) => void;
}

export function describeStep(step: Step, { view, cast }: Study, units: Units): string {
  return step.kind === "move" ? sentence(step.move, view.log, cast, units) : stepName(step);
}

function whyNoDecisions({ hero, hand }: Study): string {
  if (hero === null) return "This hand names no player as you, so nobody is being graded.";
  if (!hasKnownCards(hand, hero)) return "Your cards are unknown, so there is no grade.";
  if (hand.source?.isDoubleBoard) return "A hand on two boards has no grade.";
  return "There was no decision to make in this hand.";
}

function Scorecard({ study, verdicts, solves, units, onPick }: Props) {
  if (study.decisions.length === 0) return <p class="aside">{whyNoDecisions(study)}</p>;
  const graded = study.decisions.flatMap(({ at }) => {
    const review = verdicts[at]?.value;
    return review ? [{ at, review }] : [];
  });
  if (graded.length < study.decisions.length) return null;
  const unsolved = Object.values(solves).filter((solve) => solve.state !== "solved");
  const solve = unsolved.find(({ state }) => state === "running") ?? unsolved[0];
  const lost = graded.reduce((sum, { review }) => sum + (review.fault ? review.lossBb : 0), 0);
  const { prizes, bigBlind = 1 } = graded[0]?.review ?? {};
  const cost = prizes
    ? `${points(lost * bigBlind, prizes.perChip, bigBlind)} points`
    : `${tenths(lost)} bb`;
  return (
    <section aria-label="Decisions">
      <h3>
        Decisions <small>{lost > 0 ? `about ${cost} given up` : "no fault found"}</small>
      </h3>
      <div class="scorecard">
        {graded.map(({ at, review }) => (
          <button key={at} type="button" onClick={() => onPick(at)}>
            <GradeMark grade={review.grade} />
            <span>
              <b>{chosenName(review, units)}</b> <small>{describeSituation(review)}</small>
            </span>
            {describeLoss(review) || capitalised(review.grade)}
          </button>
        ))}
      </div>
      {solve && <SolveStatus solve={solve} />}
    </section>
  );
}

/** Where the card room paid otherwise than the felt shows. */
function roomNotes(source: HandSource, units: Units): string {
  const { rake, reruns, cashedOut, drop = 0, insurance = [], unknownStacks = [] } = source;
  return sentences(
    drop > 0 &&
      `The room added ${formatAmount(drop, units)} to the pot, which the prices and grades here leave out.`,
    rake > 0 && `The room took ${formatAmount(rake, units)} of this as rake.`,
    reruns.length > 0 && `The board was run ${reruns.length + 1} times, and this is the first.`,
    cashedOut.length > 0 && "A player cashed out, which is not shown.",
    insurance.length > 0 && "A player took insurance, which counts in their result.",
    unknownStacks.length > 0 && "Where the file gives no stack, a deep one stands in.",
  );
}

/** Who won what, or where an unfinished record stops. */
function Ending({ study: { view, cast, hand }, units }: Props) {
  if (!view.result) return <h2>The record stops before the hand ends.</h2>;
  const lines = view.log.filter(({ kind }) => kind === "win");
  return (
    <div>
      {lines.map((entry, index) => (
        <h2 key={index}>{sentence(entry, view.log, cast, units)}</h2>
      ))}
      {hand.source && <p class="aside">{roomNotes(hand.source, units)}</p>}
    </div>
  );
}

/** What stands beside the table at one step. */
export function Commentary(props: Props) {
  const { pool, study, step, verdicts, solves, units } = props;
  const { cast, hand } = study;
  if (step.kind !== "move")
    return (
      <div class="coach-report">
        {step.kind === "end" ? (
          <Ending {...props} />
        ) : (
          <h2 class="reasons">
            <span>{stepName(step)}</span>
            {step.frame.board.map((card) => (
              <CardFace key={card} card={card} />
            ))}
          </h2>
        )}
        <Scorecard {...props} />
      </div>
    );
  const decision = study.decisions.find(({ at }) => at === step.at);
  const { value: review, error } = verdicts[step.at] ?? {};
  if (review && decision)
    return (
      <Report
        review={review}
        cards={decision.observation.cards}
        solve={solves[step.at]}
        cast={cast}
        units={units}
      >
        <OpenInLab
          pool={pool}
          question={questionOn(study.hand, decision, study.rake)}
          isSharp={solves[step.at]?.state === "solved"}
          player={review.player}
          cast={cast}
        />
        <OpenInSolve
          pool={pool}
          question={questionOn(study.hand, decision, study.rake)}
          review={review}
        />
      </Report>
    );
  return (
    <>
      <div class="coach-report">
        <h2>{describeStep(step, study, units)}</h2>
        {step.move.player === hand.you && step.at >= (hand.table?.leftAt ?? Infinity) && (
          <p class="aside">You had left the table, so this was automatic and has no grade.</p>
        )}
        <Why pool={pool} hand={hand} player={step.move.player} at={step.at} units={units} />
      </div>
      {decision && (
        <Unreviewed pool={pool} observation={decision.observation} error={error} units={units} />
      )}
    </>
  );
}
