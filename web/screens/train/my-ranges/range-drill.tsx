import { useMemo, useState } from "preact/hooks";
import type { Move } from "../../../../workers/protocol";
import { newId } from "../../../data/ids";
import type { Answer } from "../../../data/storage/answer-format";
import type { OwnRange } from "../../../data/storage/range-format";
import { below, wordsFor } from "../../../game/chance";
import { HOLDINGS } from "../../../ui/lab/rows";
import { moveName } from "../../../ui/parts/figures";
import { HANDS } from "../../../ui/parts/starting-hands";
import { useSteadyReply } from "../../../ui/parts/use-reply";
import { counted } from "../../../ui/parts/wording";
import { actorOf, ChartGrid, describeMix, heldSquare } from "../chart";
import { Answers, ChartTable, Prompt } from "../chart-question";
import type { TrainingContext } from "../exercises";
import { ExerciseLayout, Feedback, Proceed, Waiting } from "../frame";
import { seedFor } from "../questions";
import { describeDelay } from "../schedule";
import { inBigBlinds } from "../situation";
import { cardsOf, duesFor } from "./cards";
import { rangeAddress } from "./create";
import type { OwnChart } from "./own-chart";
import { useOwnChart } from "./use-own-chart";

interface Props extends TrainingContext {
  range: OwnRange;
  /** Those from before this sitting. */
  answers: Answer[];
}

async function withCards(
  { pool }: TrainingContext,
  own: OwnChart,
  square: number,
  seed: number,
): Promise<OwnChart> {
  const holdings = HOLDINGS.filter((holding) => holding.square === square);
  const [you, cards] = [
    actorOf(own),
    holdings[below(holdings.length, wordsFor(seed))]?.cards ?? [],
  ];
  const holes = own.view.hand.holes.map((_, player) => (player === you ? cards : []));
  const view = await pool.ask(
    { op: "view", hand: { ...own.view.hand, holes }, viewer: you },
    { priority: "tap" },
  );
  return {
    ...own,
    view,
    reach: own.reach.map((reach, at) => (reach || own.mixes[at]?.[0] !== 1 ? 1 : 0)),
  };
}

/** A right answer brings the next hand at once. A wrong one stops at the range. */
export function RangeDrill({ range, answers: before, ...context }: Props) {
  const { own, error } = useOwnChart(context.pool, range);
  const [given, setGiven] = useState<Answer[]>([]);
  const [round, setRound] = useState(0);
  const [isAhead, setAhead] = useState(false);
  const [last, setLast] = useState<{ chart: OwnChart; place: number; isRight: boolean }>();
  const cards = useMemo(
    () =>
      own &&
      cardsOf(own, duesFor(range.id, [...before, ...given]), Date.now(), wordsFor(seedFor(round))),
    [own, round],
  );
  const square = useMemo(() => {
    // Ahead of time, whichever hand has waited longest in this sitting comes next.
    const lastAsked = (square: number) =>
      given.map((one) => "hand" in one && one.hand).lastIndexOf(HANDS[square] as string);
    const later = isAhead
      ? cards?.later.map((one) => one.square).sort((a, b) => lastAsked(a) - lastAsked(b))
      : [];
    return cards?.due[0] ?? cards?.fresh[0] ?? later?.[0];
  }, [cards, isAhead]);
  const { value: chart, isStale } = useSteadyReply(
    async () =>
      own && square !== undefined ? withCards(context, own, square, seedFor(round)) : undefined,
    [cards, square],
  );
  const back = <a href={rangeAddress(range.id)}>Open the range</a>;
  if (cards && square === undefined) {
    const [soonest] = cards.later;
    return (
      <div class="train-empty train-words">
        <h2>{soonest ? "Nothing is due" : "This range is empty"}</h2>
        {soonest && (
          <>
            <p>
              {counted(cards.later.length, "hand")} will come back, the first{" "}
              {describeDelay(soonest.due - Date.now())}.
            </p>
            <button type="button" class="quiet filled" onClick={() => setAhead(true)}>
              Go on anyway
            </button>
          </>
        )}
        {back}
      </div>
    );
  }
  if (!chart || !cards) return <Waiting error={error} />;

  const held = heldSquare(chart);
  const next = () => setRound(round + 1);
  const answer = (place: number) => {
    const isRight = Boolean(chart.mixes[held]?.[place]);
    const made: Answer = {
      id: newId(),
      time: Date.now(),
      exercise: "my-ranges",
      score: Number(isRight),
      range: range.id,
      hand: HANDS[held] as string,
    };
    void context.store.saveAnswer(made);
    setGiven([...given, made]);
    setLast({ chart, place, isRight });
    if (isRight) next();
  };
  const table = <ChartTable chart={chart} />;
  if (last?.chart === chart && !last.isRight)
    return (
      <ExerciseLayout
        stage={table}
        dock={<Proceed label="Next hand" onPress={isStale ? undefined : next} />}
      >
        <Feedback isRight={false}>
          Your range never plays “
          {moveName(chart.moves[last.place] as Move, inBigBlinds(chart.view))}” with {HANDS[held]}
        </Feedback>
        <Prompt chart={chart} />
        <ChartGrid chart={chart} held={held} />
        {back}
      </ExerciseLayout>
    );
  return (
    <ExerciseLayout
      stage={table}
      dock={
        <Answers chart={chart} onAnswer={isStale || last?.chart === chart ? undefined : answer}>
          {last?.isRight ? (
            <>
              <b>✓ {HANDS[heldSquare(last.chart)]}:</b>{" "}
              {describeMix(last.chart, heldSquare(last.chart))}
            </>
          ) : (
            "Any play that your range mixes is right."
          )}
        </Answers>
      }
    >
      <div class="train-prompt" aria-live="polite">
        <Prompt chart={chart} />
      </div>
      <p class="aside">
        {range.name}: {cards.due.length} due, {cards.fresh.length} new. {back}
      </p>
    </ExerciseLayout>
  );
}
