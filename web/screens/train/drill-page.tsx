import { useState } from "preact/hooks";
import type { Chart, Move } from "../../../workers/protocol";
import { BigButton } from "../../ui/dock/big-button";
import { formatAmount, type Units } from "../../ui/parts/amounts";
import { moveName } from "../../ui/parts/figures";
import { HANDS, squareOf } from "../../ui/parts/starting-hands";
import { capitalised } from "../../ui/parts/wording";
import { actorOf, askedSpot, ChartGrid, describeLine, describeMix, TableSettings } from "./chart";
import { addressOf, type TrainingContext } from "./exercises";
import { ExerciseLayout, Feedback, Proceed, Waiting } from "./frame";
import { record } from "./progress";
import { useQuestions } from "./questions";
import { withSettings } from "./settings";
import { byPosition, inBigBlinds, Table } from "./situation";

interface Attempt {
  chart: Chart;
  move: Move;
  /** Right answers in a row, this one included. */
  streak: number;
}

function heldSquare(chart: Chart): number {
  return squareOf(chart.view.hand.holes[actorOf(chart)] ?? []);
}

function describeHeld(chart: Chart): string {
  return `${HANDS[heldSquare(chart)]}: ${describeMix(chart, heldSquare(chart))}`;
}

function MoveButton({
  move,
  units,
  onPress,
}: {
  move: Move;
  units: Units;
  onPress: (() => void) | undefined;
}) {
  const { kind, amount, allIn } = move;
  const slot = kind === "fold" ? "fold" : kind === "raise" ? "raise" : "call";
  const isJam = allIn && slot === "raise";
  return (
    <BigButton
      slot={slot}
      label={isJam ? "All in" : capitalised(kind)}
      detail={amount ? formatAmount(amount, units) : undefined}
      keys={[isJam ? "a" : slot.charAt(0)]}
      onPress={onPress}
    />
  );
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
  const [you, units, held] = [actorOf(chart), inBigBlinds(view), heldSquare(chart)];
  const isAnswered = last?.chart === chart;
  const answer = (move: Move) => {
    const isRight = Boolean(mixes[held]?.[moves.indexOf(move)]);
    record(store, "drill", Number(isRight));
    setLast({ chart, move, streak: isRight ? (last?.streak ?? 0) + 1 : 0 });
    if (isRight) next();
  };
  const table = <Table view={view} you={you} cast={byPosition(view, you)} units={units} />;
  const prompt = (
    <p>
      <b>
        {position}, {HANDS[held]}.
      </b>{" "}
      {describeLine(chart)}
    </p>
  );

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
        <>
          <p class="note" role="status">
            {last?.streak ? (
              <>
                <b>✓ {last.streak} in a row.</b> {describeHeld(last.chart)}
              </>
            ) : (
              "Any action that the chart mixes is right."
            )}
          </p>
          <div class="buttons even">
            {moves.map((move, place) => (
              <MoveButton
                key={place}
                move={move}
                units={units}
                onPress={isStale || isAnswered ? undefined : () => answer(move)}
              />
            ))}
          </div>
        </>
      }
    >
      <div class="train-prompt" aria-live="polite">
        {prompt}
      </div>
      {anySpot ? (
        <div class="train-settings">
          <TableSettings {...spot} />
        </div>
      ) : (
        <a href={addressOf("drill", withSettings({ position: "" }))}>
          Drill every spot at this table
        </a>
      )}
    </ExerciseLayout>
  );
}
