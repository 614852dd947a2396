import "./live-coach.css";
import { useMemo, useState } from "preact/hooks";
import type { Pool } from "../../../workers/pool";
import type { Action, DecisionReview, Observation, Reads } from "../../../workers/protocol";
import { type Preferences, preferences } from "../../app/preferences";
import { characterOf, type Sitter } from "../../data/cast";
import { readsAt } from "../../data/grading/requests";
import type { Dealer } from "../../game/dealer";
import { castByPlayer } from "../../game/state";
import { OpenInLab } from "../lab/open-in-lab";
import { OpenInSolve } from "../lab/open-in-solve";
import type { Units } from "../parts/amounts";
import type { CastAndUnits } from "../parts/figures";
import { useKeys } from "../parts/keys";
import { Sheet } from "../parts/sheet";
import { capitalised } from "../parts/wording";
import { Glossary } from "../terms/glossary";
import { EquityBar } from "./equity-bar";
import { isAdjustment } from "./opponents";
import { Report } from "./report";
import { plainText } from "./sentence";
import { describeWait, Unreviewed } from "./unreviewed";
import { useVerdict } from "./use-verdict";
import { chosenName, describeLoss, GradeMark } from "./verdict";
import { WinnablePot } from "./winnable-pot";

type Mode = Preferences["coach"];

/** A null action asks for advice. `cast` is by player. */
interface CoachQuestion {
  observation: Observation;
  action: Action | null;
  cast: Sitter[];
}

interface Props {
  dealer: Dealer;
  pool: Pick<Pool, "ask" | "run">;
  units: Units;
  /** A retry has its own players, and is always coached. */
  retry?: { cast: Sitter[]; reads: Reads };
}

const AT_REST: Record<Mode, string> = {
  off: "",
  "on-request": "The coach speaks only when you ask.",
  "on-mistakes": "The coach speaks up if you go wrong.",
  always: "The coach judges each move once you make it.",
};

function Remark(props: CastAndUnits & { review: DecisionReview; title: string }) {
  const { review, title, units } = props;
  return (
    <>
      <GradeMark grade={review.grade} />
      <span class="remark-title" data-grade={review.grade}>
        <b>{title}</b> · {chosenName(review, units)} <small>{describeLoss(review)}</small>
      </span>{" "}
      <span class="remark-text">{plainText(review.sentence, props)}</span>
    </>
  );
}

export function LiveCoach({ dealer, pool, units: present, retry }: Props) {
  const mode = retry ? "always" : preferences.value.coach;
  const [turn, scene, last] = [dealer.turn.value, dealer.scene.value, dealer.yourLast.value];
  const [asked, setAsked] = useState<CoachQuestion | null>(null);
  const [opened, setOpened] = useState<CoachQuestion | null>(null);
  const hint = useMemo(
    () =>
      turn &&
      scene && {
        observation: turn.observation,
        action: null,
        cast: castByPlayer(scene.table, scene.hand),
      },
    [turn, Boolean(scene)],
  );
  const move = mode === "on-request" ? null : last;
  const isAdvice = asked !== null && asked === hint;
  const question = isAdvice ? asked : move;
  const readsOf = (cast: Sitter[]) =>
    retry?.reads ?? readsAt(cast.map(characterOf), dealer.table.value.rules.difficulty);
  // The blinds may have risen since the hand in question.
  const units = { ...present, bigBlind: question?.observation.setup.bigBlind ?? present.bigBlind };
  const toReview = ({ observation, action, cast }: CoachQuestion) => ({
    observation,
    action,
    reads: readsOf(cast),
  });
  const onMove = useVerdict(
    pool,
    useMemo(() => move && toReview(move), [move]),
    { isShown: !isAdvice },
  );
  // Your turn is solved while you think, which serves a hint and the verdict on your move alike.
  const onTurn = useVerdict(
    pool,
    useMemo(() => hint && toReview(hint), [hint]),
    { isShown: isAdvice },
  );
  const { review, error, solve } = isAdvice ? onTurn : onMove;
  const ask = hint && !isAdvice ? () => setAsked(hint) : undefined;
  useKeys({ h: ask });

  const isSilent = !question || (mode === "on-mistakes" && !isAdvice && !error && !review?.fault);
  const when = last?.hand === scene?.table.handNumber ? review?.street : "last hand";
  const advice = review && isAdjustment(review) ? "Adjustment" : "Advice";
  const title = isAdvice ? advice : `${capitalised(when ?? "")}: ${review?.grade}`;
  return (
    <div class="live-coach">
      <div aria-live="polite">
        {isSilent ? (
          <p class="remark at-rest">{AT_REST[mode]}</p>
        ) : (
          <button
            type="button"
            class={review ? "remark" : "remark at-rest"}
            aria-haspopup="dialog"
            onClick={() => setOpened(question)}
          >
            {review ? (
              <Remark
                review={review}
                title={title}
                cast={retry?.cast ?? question.cast}
                units={units}
              />
            ) : (
              describeWait(error)
            )}
          </button>
        )}
      </div>
      {review && !isSilent && (
        <EquityBar odds={review}>
          <WinnablePot {...review} units={units} />
        </EquityBar>
      )}
      {ask && (
        <button type="button" class="quiet filled" title="Key H" onClick={ask}>
          Hint
        </button>
      )}
      {question && opened === question && (
        <Sheet title="The coach" onClose={() => setOpened(null)}>
          {review ? (
            <Report
              review={review}
              cards={question.observation.cards}
              solve={solve}
              isAdvice={isAdvice}
              cast={retry?.cast ?? question.cast}
              units={units}
            >
              <OpenInLab
                pool={pool}
                question={toReview(question)}
                isSharp={solve?.state === "solved"}
                player={review.player}
                cast={retry?.cast ?? question.cast}
              />
              <OpenInSolve pool={pool} question={toReview(question)} review={review} />
            </Report>
          ) : (
            <Unreviewed
              pool={pool}
              observation={question.observation}
              error={error}
              units={units}
            />
          )}
        </Sheet>
      )}
      <Glossary />
    </div>
  );
}
