import { useState } from "preact/hooks";
import type { Chart, Move } from "../../../workers/protocol";
import { moveName } from "../../ui/parts/figures";
import { HANDS } from "../../ui/parts/starting-hands";
import { askedSpot, ChartGrid, changeSpot, describeMix, heldSquare, TableSelects } from "./chart";
import { Answers, ChartTable, Prompt } from "./chart-question";
import { addressOf, type TrainingContext } from "./exercises";
import { ExerciseLayout, Feedback, Proceed, Waiting } from "./frame";
import { record } from "./progress";
import { useQuestions } from "./questions";
import { withSettings } from "./settings";
import { inBigBlinds } from "./situation";

interface Attempt {
  chart: Chart;
  move: Move;
  /** Right answers in a row, this one included. */
  streak: number;
}

function describeHeld(chart: Chart): string {
  return `${HANDS[heldSquare(chart)]}: ${describeMix(chart, heldSquare(chart))}`;
}

/** A right answer brings the next hand at once. A wrong one stops at the chart. */
export function DrillPage({ pool, store }: TrainingContext) {
  const spot = askedSpot();
  const anySpot = !spot.position;
  const { current, error, isStale, next } = useQuestions(pool, "drill", { spot, anySpot });
  const [last, setLast] = useState<Attempt | null>(null);
  if (!current) return <Waiting error={error} />;

  const { question: chart } = current;
  const { view, moves, mixes, position, facing, rival } = chart;
  const [units, held] = [inBigBlinds(view), heldSquare(chart)];
  const isAnswered = last?.chart === chart;
  const answer = (place: number) => {
    const [move, isRight] = [moves[place] as Move, Boolean(mixes[held]?.[place])];
    record(store, "drill", Number(isRight));
    setLast({ chart, move, streak: isRight ? (last?.streak ?? 0) + 1 : 0 });
    if (isRight) next();
  };
  const table = <ChartTable chart={chart} />;
  const prompt = <Prompt chart={chart} />;

  if (isAnswered && last.streak === 0)
    return (
      <ExerciseLayout stage={table} dock={<Proceed label="Next hand" onPress={next} />}>
        <Feedback isRight={false}>
          The chart never plays “{moveName(last.move, units)}” with {HANDS[held]}
        </Feedback>
        {prompt}
        <ChartGrid chart={chart} held={held} />
        <a href={addressOf("charts", withSettings({ position, facing, rival: rival ?? "" }))}>
          Open this chart
        </a>
      </ExerciseLayout>
    );
  return (
    <ExerciseLayout
      stage={table}
      dock={
        <Answers chart={chart} onAnswer={isStale || isAnswered ? undefined : answer}>
          {last?.streak ? (
            <>
              <b>✓ {last.streak} in a row.</b> {describeHeld(last.chart)}
            </>
          ) : (
            "Any action that the chart mixes is right."
          )}
        </Answers>
      }
    >
      <div class="train-prompt" aria-live="polite">
        {prompt}
      </div>
      {anySpot ? (
        <div class="selects">
          <TableSelects spot={spot} onChange={changeSpot} />
        </div>
      ) : (
        <a href={addressOf("drill", withSettings({ position: "" }))}>
          Drill every spot at this table
        </a>
      )}
    </ExerciseLayout>
  );
}
