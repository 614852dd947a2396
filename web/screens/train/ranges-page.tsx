import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { RangeQuiz, RangeStep, Style } from "../../../workers/protocol";
import { CAST, type CharacterId, OPPONENT_IDS, STYLE_NAMES } from "../../data/cast";
import { CardFace } from "../../ui/parts/card";
import { frequency, moveName, percent } from "../../ui/parts/figures";
import { HandGrid } from "../../ui/parts/hand-grid";
import { RangePainter } from "../../ui/parts/range-painter";
import { HANDS } from "../../ui/parts/starting-hands";
import { capitalised } from "../../ui/parts/wording";
import { Term } from "../../ui/terms/glossary";
import type { TrainingContext } from "./exercises";
import { ExerciseLayout, Feedback, Proceed, Waiting } from "./frame";
import { record } from "./progress";
import { useQuestions } from "./questions";
import { compare } from "./range-score";
import { Setting, setting } from "./settings";
import { ActionSoFar, byPosition, inBigBlinds } from "./situation";

const STYLES = Object.keys(STYLE_NAMES) as Style[];
const STREETS = ["preflop", "flop", "turn", "river"] as const;
const GOOD_READ = 0.7;
/** How many squares are named as errors, and the least share of the range that is worth naming. */
const ERRORS_NAMED = 6;
const LEAST_ERROR = 0.005;

function worst(errors: number[]): string {
  const squares = [...errors.entries()].filter(([, error]) => error > LEAST_ERROR);
  squares.sort(([, one], [, other]) => other - one);
  return squares
    .slice(0, ERRORS_NAMED)
    .map(([square]) => HANDS[square])
    .join(", ");
}

function finalStep({ steps }: RangeQuiz): RangeStep {
  return steps.at(-1) as RangeStep;
}

function Score({ quiz, painted }: { quiz: RangeQuiz; painted: number[] }) {
  const against = (weights: number[]) => compare(weights, finalStep(quiz).grid, quiz.holdings);
  const { overlap, covered, excess } = against(painted);
  const blind = against(HANDS.map(() => 1)).overlap;
  const [tooLittle, tooMuch] = [worst(excess.map((share) => -share)), worst(excess)];
  return (
    <>
      <Feedback isRight={overlap >= Math.max(GOOD_READ, blind)}>
        {frequency(overlap)} overlap
      </Feedback>
      <p>
        Your squares hold {frequency(covered)} of the true range. Painting every hand would have
        scored {frequency(blind)}.
      </p>
      {tooLittle && (
        <p>
          <b>Too little:</b> {tooLittle}
        </p>
      )}
      {tooMuch && (
        <p>
          <b>Too much:</b> {tooMuch}
        </p>
      )}
    </>
  );
}

/** The true range after each action, and your own. */
function TrueRange({ quiz, painted }: { quiz: RangeQuiz; painted: number[] }) {
  const { steps, view } = quiz;
  const grids = [
    ...steps.map(({ street, move, grid, share }) => ({
      name: `${capitalised(street)}: ${move && moveName(move, inBigBlinds(view))} (${percent(share)})`,
      grid,
    })),
    { name: "Your painting", grid: painted },
  ];
  const [place, setPlace] = useState(steps.length - 1);
  const { name, grid } = grids[place] as (typeof grids)[number];
  return (
    <div class="train-chart">
      <HandGrid label={name} weights={grid} />
      <fieldset class="train-steps" aria-label="Range to show">
        {grids.map((each, at) => (
          <button
            key={at}
            type="button"
            class="quiet filled"
            aria-pressed={at === place}
            onClick={() => setPlace(at)}
          >
            {each.name}
          </button>
        ))}
      </fieldset>
    </div>
  );
}

interface RoundProps {
  quiz: RangeQuiz;
  style: Style;
  settings: ComponentChildren;
  onScore: (score: number) => void;
  onNext: () => void;
}

function Round({ quiz, style, settings, onScore, onNext }: RoundProps) {
  const { view, you, opponent, holdings } = quiz;
  const [painted, setPainted] = useState(() => HANDS.map(() => 0));
  const [isScored, setScored] = useState(false);
  const character = OPPONENT_IDS.find((id) => CAST[id].style === style) as CharacterId;
  const { name } = CAST[character];
  const cast = byPosition(view, you).map((each, n) => (n === opponent ? character : each));
  const score = () => {
    setScored(true);
    onScore(compare(painted, finalStep(quiz).grid, holdings).overlap);
  };
  const isPainted = painted.some((weight, square) => weight && holdings[square]);
  const faces = (cards: string[] = []) => cards.map((card) => <CardFace key={card} card={card} />);
  return (
    <ExerciseLayout
      wordsFirst
      stage={
        isScored ? (
          <TrueRange quiz={quiz} painted={painted} />
        ) : (
          <RangePainter label={`${name}'s range`} weights={painted} onChange={setPainted} />
        )
      }
      dock={
        isScored ? (
          <Proceed label="Next hand" onPress={onNext} />
        ) : (
          <Proceed
            label={isPainted ? "Score my read" : "Paint some hands"}
            onPress={isPainted ? score : undefined}
          />
        )
      }
    >
      {isScored ? <Score quiz={quiz} painted={painted} /> : settings}
      <p>
        <b>
          {isScored ? "This is" : "Paint"} {name}'s <Term of="range" /> in the{" "}
          {view.positions[opponent]} seat.
        </b>{" "}
        You are {view.positions[you]}; six seats, 100 bb.
      </p>
      <div class="train-cards">
        <small>You</small> {faces(view.hand.holes[you])}
        {view.hand.runout.length > 0 && <small>Board</small>} {faces(view.hand.runout)}
      </div>
      <ActionSoFar view={view} cast={cast} units={inBigBlinds(view)} />
    </ExerciseLayout>
  );
}

export function RangesPage({ pool, store }: TrainingContext) {
  const [style, street] = [
    setting("style", STYLES, "balanced"),
    setting("street", STREETS, "flop"),
  ];
  const { current, error, next } = useQuestions(pool, "range", { style, street });
  if (!current) return <Waiting error={error} />;
  return (
    <Round
      key={current.key}
      quiz={current.question}
      style={current.asks.style}
      settings={
        <div class="selects">
          <Setting
            title="Opponent"
            name="style"
            options={STYLES}
            value={style}
            label={(each) => STYLE_NAMES[each].full}
          />
          <Setting
            title="As far as"
            name="street"
            options={STREETS}
            value={street}
            label={capitalised}
          />
        </div>
      }
      onScore={(score) => record(store, "ranges", score)}
      onNext={next}
    />
  );
}
