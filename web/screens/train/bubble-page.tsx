import { useState } from "preact/hooks";
import type { BubbleQuiz, Move, Payouts } from "../../../workers/protocol";
import { formatBrief } from "../../ui/parts/amounts";
import { moveName, percent, points, withSign } from "../../ui/parts/figures";
import { HANDS } from "../../ui/parts/starting-hands";
import { Term } from "../../ui/terms/glossary";
import { LessonLink } from "../../ui/terms/lesson-link";
import { actorOf, ChartGrid, heldSquare, inHundredths } from "./chart";
import { Answers, ChartTable, Prompt } from "./chart-question";
import type { TrainingContext } from "./exercises";
import { ExerciseLayout, Feedback, Proceed, Waiting } from "./frame";
import { record } from "./progress";
import { useQuestions } from "./questions";
import { Setting, setting } from "./settings";
import { inBigBlinds } from "./situation";

const PAYOUTS: Record<Payouts, string> = {
  "three-places": "Four left, three paid",
  "two-places": "Three left, two paid",
  "three-seats": "Four left, three equal seats",
};

function Stacks({ quiz }: { quiz: BubbleQuiz }) {
  const { view, equities } = quiz;
  const { stacks, prizes = [] } = view.hand.setup;
  return (
    <table class="train-figures">
      <caption>Prizes: {prizes.join(", ")} points</caption>
      <thead>
        <tr>
          <td />
          {view.positions.map((name, player) => (
            <th key={name} scope="col">
              {player === actorOf(quiz) ? "You" : name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <tr>
          <th scope="row">Stack</th>
          {stacks.map((stack, player) => (
            <td key={player}>{formatBrief(stack, inBigBlinds(view))}</td>
          ))}
        </tr>
        <tr>
          <th scope="row">
            <Term of="prize points">Points</Term>
          </th>
          {equities.map((equity, player) => (
            <td key={player}>{equity.toFixed(0)}</td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}

function Explanation({ quiz }: { quiz: BubbleQuiz }) {
  const { view, moves, overall, chipOverall, values, chipValues, perChip, price, priceInPrizes } =
    quiz;
  const isCalling = moves[1]?.kind === "call";
  const verb = moves.length > 2 ? "play" : isCalling ? "call with" : "go all in with";
  const inPoints = (chips: number) =>
    withSign(chips, points(chips, perChip, view.hand.setup.bigBlind));
  return (
    <>
      <p>
        For prizes you {verb} <b>{percent(1 - (overall[0] ?? 0))}</b> of hands here. If everyone
        played for chips, it would be {percent(1 - (chipOverall[0] ?? 0))}.{" "}
        {isCalling &&
          moves.length === 2 &&
          `A call needs ${percent(priceInPrizes)} equity, where chips alone ask ${percent(price)}.`}
      </p>
      <ChartGrid
        chart={quiz}
        held={heldSquare(quiz)}
        worths={{
          Points: (square, place) => inPoints(values[square]?.[place] ?? 0),
          "Chips, bb": (square, place) => inHundredths(chipValues[square]?.[place] ?? 0, view),
        }}
      />
      <p class="aside">Solved with no raise but all-in, by the independent chip model.</p>
      <LessonLink lesson="prizes" />
    </>
  );
}

export function BubblePage({ pool, store }: TrainingContext) {
  const options = Object.keys(PAYOUTS) as Payouts[];
  const payouts = setting("payouts", options, "three-places");
  const { current, error, isStale, next } = useQuestions(pool, "bubble", { payouts });
  const [last, setLast] = useState<{ quiz: BubbleQuiz; place: number } | null>(null);
  if (!current) return <Waiting error={error} />;

  const { question: quiz } = current;
  const held = heldSquare(quiz);
  const isRight = (place: number) => Boolean(quiz.mixes[held]?.[place]);
  const answer = (place: number) => {
    record(store, "bubble", Number(isRight(place)));
    setLast({ quiz, place });
  };
  const table = <ChartTable chart={quiz} />;
  if (last?.quiz === quiz)
    return (
      <ExerciseLayout stage={table} dock={<Proceed label="Next hand" onPress={next} />}>
        <Feedback isRight={isRight(last.place)}>
          “{moveName(quiz.moves[last.place] as Move, inBigBlinds(quiz.view))}” is{" "}
          {isRight(last.place) ? "right" : "wrong"} with {HANDS[held]}
        </Feedback>
        <Explanation quiz={quiz} />
        <Stacks quiz={quiz} />
      </ExerciseLayout>
    );
  return (
    <ExerciseLayout
      stage={table}
      dock={
        <Answers chart={quiz} onAnswer={isStale ? undefined : answer}>
          The next player out wins nothing.
        </Answers>
      }
    >
      <div class="train-prompt" aria-live="polite">
        <Prompt chart={quiz} />
      </div>
      <Stacks quiz={quiz} />
      <Setting
        title="Prizes"
        name="payouts"
        options={options}
        value={payouts}
        label={(each) => PAYOUTS[each]}
      />
    </ExerciseLayout>
  );
}
