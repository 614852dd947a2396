import "./postflop.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Action, DecisionReview, Style, Turn } from "../../../../workers/protocol";
import { STYLE_NAMES } from "../../../data/cast";
import { newId } from "../../../data/ids";
import { costOf } from "../../../data/ledger/graded";
import type { AnswerTo } from "../../../data/storage/answer-format";
import { Report } from "../../../ui/coach/report";
import { GradeMark, Verdict } from "../../../ui/coach/verdict";
import { HandOutcome } from "../../../ui/dock/controls";
import { MoveButtons } from "../../../ui/dock/move-buttons";
import { OpenInSolve } from "../../../ui/lab/open-in-solve";
import { type CastAndUnits, frequency, moveName, signed, tenths } from "../../../ui/parts/figures";
import { Icon } from "../../../ui/parts/icon";
import { Sheet } from "../../../ui/parts/sheet";
import { capitalised, counted } from "../../../ui/parts/wording";
import { POT_NAMES } from "../../../ui/terms/situation-names";
import type { TrainingContext } from "../exercises";
import { ExerciseLayout, Proceed, Waiting } from "../frame";
import { seedFor } from "../questions";
import { ActionSoFar, inBigBlinds, Table } from "../situation";
import {
  askedBrief,
  BOARDS,
  type Brief,
  castFor,
  characterFor,
  describeSeats,
  POSITIONS,
} from "./brief";
import { BriefSheet } from "./brief-sheet";
import { type Remark, type Scene, Trainer } from "./trainer";

const NO_DECISIONS = { made: 0, right: 0, loss: 0 };

/** An error keeps what you could see, so that it can be set again as a puzzle. */
function answerOf(
  brief: Brief,
  { pairing, round }: Scene,
  action: Action,
  review: DecisionReview,
): AnswerTo<"postflop"> {
  const { setup, board, actions, cards } = (round.view.turn as Turn).observation;
  const holes = setup.stacks.map((_, player) => (player === round.you ? cards : []));
  const record = { setup, holes, runout: board, actions: [...actions, action], mucked: [] };
  return {
    id: newId(),
    time: Date.now(),
    exercise: "postflop",
    score: Number(!review.fault),
    ...pairing,
    street: review.street as Brief["street"],
    loss: costOf(review),
    ...(review.fault && { missed: { record, player: round.you, opponent: characterFor(brief) } }),
  };
}

function describeBrief({ seats, pot, street, board, opponent, depth }: Brief): string {
  const parts = [
    describeSeats(seats),
    POT_NAMES[pot].toLowerCase(),
    street,
    board !== "any" && BOARDS[board].toLowerCase(),
  ];
  return [...parts, depth !== 100 && `${depth} bb`, STYLE_NAMES[opponent as Style]?.short]
    .filter(Boolean)
    .join(" · ");
}

function Judged({
  remark,
  isLatest,
  onOpen,
  ...words
}: CastAndUnits & { remark: Remark; isLatest: boolean; onOpen: () => void }) {
  const { review, error, move } = remark;
  if (!review)
    return (
      <p class="train-remark">
        <GradeMark grade={undefined} /> {moveName(move, words.units)}:{" "}
        {error ? `no verdict, as ${error.message}` : "judging…"}
      </p>
    );
  const options = review.options.filter(({ move }) => move.kind !== "fold" || review.call > 0);
  return (
    <section
      class="train-verdict"
      aria-label={capitalised(review.street)}
      data-is-latest={isLatest}
    >
      <Verdict review={review} {...words} />
      <button type="button" aria-haspopup="dialog" onClick={onOpen}>
        {options.map(({ action, move, ev, usual }) => (
          <span key={action} aria-current={action === remark.question.action}>
            {moveName(move, words.units).replace("\u00a0bb", "")}{" "}
            <b>{signed(ev / review.bigBlind)}</b> <small>{frequency(usual)}</small>
          </span>
        ))}
        <span class="unseen">Details</span>
        <Icon name="right" />
      </button>
    </section>
  );
}

export function PostflopPage(context: TrainingContext) {
  const { pool, store } = context;
  const brief = askedBrief();
  const [sitting, setSitting] = useState(NO_DECISIONS);
  const [isChoosing, setChoosing] = useState(false);
  const [opened, setOpened] = useState<Remark | null>(null);
  const trainer = useMemo(() => {
    const onGraded = (scene: Scene, action: Action, review: DecisionReview) => {
      const answer = answerOf(brief, scene, action, review);
      void store.saveAnswer(answer);
      setSitting(({ made, right, loss }) => ({
        made: made + 1,
        right: right + answer.score,
        loss: loss + answer.loss,
      }));
    };
    return new Trainer(brief, { pool, seedFor, onGraded });
  }, [JSON.stringify(brief)]);
  useEffect(() => () => trainer.close(), [trainer]);

  const [scene, isBusy, error] = [trainer.scene.value, trainer.isBusy.value, trainer.error.value];
  const chooser = (
    <>
      <button
        type="button"
        class="quiet filled train-brief"
        aria-haspopup="dialog"
        onClick={() => setChoosing(true)}
      >
        <span>{describeBrief(brief)}</span> <Icon name="down" />
      </button>
      {isChoosing && <BriefSheet {...context} brief={brief} onClose={() => setChoosing(false)} />}
    </>
  );
  if (!scene)
    return (
      <Waiting error={error ?? undefined} otherwise="Solving the first hand…">
        {chooser}
      </Waiting>
    );

  const { round, frame, pairing } = scene;
  const { view, you, moves } = round;
  const words = {
    cast: castFor(you, POSITIONS.indexOf(pairing.rival), characterFor(brief)),
    units: inBigBlinds(view),
  };
  const told = { ...view, log: view.log.slice(0, frame.told) };
  const isOver = frame.cause === "award";
  const dock =
    error || (isOver && !isBusy) ? (
      <Proceed label="Next hand" onPress={() => trainer.nextHand()} />
    ) : isBusy ? (
      <p class="waiting" role="status">
        {isOver ? "Solving the next hand…" : "Your opponent is to act."}
      </p>
    ) : (
      <MoveButtons
        moves={moves}
        units={words.units}
        note={(at) =>
          moves[at]?.kind === "bet" && `${frequency(moves[at].amount / frame.total)} pot`
        }
        onPick={(place) => trainer.act(place)}
      />
    );
  return (
    <ExerciseLayout stage={<Table view={view} frame={frame} you={you} {...words} />} dock={dock}>
      {error && (
        <p class="warning" role="alert">
          This hand has stopped: {error.message}.
        </p>
      )}
      {isOver && <HandOutcome log={view.log} {...words} />}
      <div class="train-verdicts" aria-live="polite">
        {trainer.remarks.value.map((remark, at, all) => (
          <Judged
            key={all.length - at}
            remark={remark}
            isLatest={at === 0}
            onOpen={() => setOpened(remark)}
            {...words}
          />
        ))}
      </div>
      <ActionSoFar view={told} {...words} />
      <p class="aside train-sitting">
        {sitting.made > 0 && (
          <>
            <b>{frequency(sitting.right / sitting.made)} right</b> in{" "}
            {counted(sitting.made, "decision")} so far, with {tenths(sitting.loss)} bb given up.{" "}
          </>
        )}
        {trainer.skipped.value > 0 && "A routine check or a plain fold was made for you. "}
        Errors become <a href="#/train/puzzles">puzzles</a>.
      </p>
      {chooser}
      {opened?.review && (
        <Sheet title="The coach" onClose={() => setOpened(null)}>
          <Report review={opened.review} cards={opened.question.observation.cards} {...words}>
            <OpenInSolve pool={pool} question={opened.question} review={opened.review} />
          </Report>
        </Sheet>
      )}
    </ExerciseLayout>
  );
}
