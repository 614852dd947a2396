import { useState } from "preact/hooks";
import type { Action, DecisionReview, Frame, Turn } from "../../../workers/protocol";
import { reviewAddress } from "../../app/route";
import { castOf, isTournamentHand } from "../../data/finished-hand";
import { readsOf, reviewDecision, solveDecision } from "../../data/grading/requests";
import { recallSolved } from "../../data/grading/solved-reviews";
import { readHand } from "../../data/storage/hands";
import { Report } from "../../ui/coach/report";
import { WinnablePot } from "../../ui/coach/winnable-pot";
import { YourTurn } from "../../ui/dock/your-turn";
import { unitsOf } from "../../ui/hands/units";
import { frequency } from "../../ui/parts/figures";
import { useReply } from "../../ui/parts/use-reply";
import type { TrainingContext } from "./exercises";
import { ExerciseLayout, Feedback, Proceed, Waiting } from "./frame";
import { seedFor } from "./questions";
import type { Puzzle } from "./schedule";
import { ActionSoFar, Table } from "./situation";

interface Props extends TrainingContext {
  puzzle: Puzzle;
  round: number;
  /** What storage holds of the answer. */
  outlook: string;
  onAnswer: (isRight: boolean) => void;
  onNext: () => void;
}

async function loadPuzzle(
  { pool, store }: TrainingContext,
  { hand: id, at }: Puzzle,
  seed: number,
  signal: AbortSignal,
) {
  const hand = await readHand(store, id);
  if (!hand) throw new Error("its hand is no longer in this browser");
  const [view, solved] = await Promise.all([
    pool.ask({ op: "puzzle", hand: hand.record, at, seed }, { signal }),
    recallSolved(store, hand),
  ]);
  return { hand, view, turn: view.turn as Turn, wasSolved: at in solved };
}

/** Any legal action may be given, and the coach judges it by the method that found the mistake. */
export function PuzzleRound({ pool, store, puzzle, round, outlook, onAnswer, onNext }: Props) {
  const loaded = useReply(
    (signal) => loadPuzzle({ pool, store }, puzzle, seedFor(round), signal),
    [],
  );
  const [action, setAction] = useState<Action | null>(null);
  const [solvedShare, onProgress] = useState(0);
  const judged = useReply<DecisionReview | null>(
    async (signal) => {
      if (!action || !loaded.value) return null;
      const { hand, turn, wasSolved } = loaded.value;
      const decision = { at: puzzle.at, observation: turn.observation, action };
      const review = await (wasSolved
        ? solveDecision(pool, decision, readsOf(hand), { signal, onProgress })
        : reviewDecision(pool, decision, readsOf(hand), signal));
      onAnswer(!review.fault);
      return review;
    },
    [action],
  );

  const error = loaded.error ?? judged.error;
  if (!loaded.value || error)
    return (
      <Waiting error={error}>
        {error && (
          <button type="button" class="quiet filled" onClick={onNext}>
            Skip it
          </button>
        )}
      </Waiting>
    );
  const { hand, view, turn } = loaded.value;
  const [review, cast] = [judged.value, castOf(hand)];
  const units = unitsOf(hand);
  const dock = action ? (
    <Proceed
      label={
        review ? "Next puzzle" : solvedShare ? `Solving, ${frequency(solvedShare)}` : "Judging…"
      }
      onPress={review ? onNext : undefined}
    />
  ) : (
    <YourTurn turn={turn} units={units} onAct={setAction} />
  );
  return (
    <ExerciseLayout
      instruction={review ? undefined : "You went wrong here. Find a better move."}
      stage={<Table view={view} you={turn.player} cast={cast} units={units} />}
      dock={dock}
    >
      {review && (
        <>
          <Feedback isRight={!review.fault}>{review.fault ? "Not this time" : "Solved"}</Feedback>
          <p role="status">
            {outlook} <a href={reviewAddress(hand.id, puzzle.at)}>See how you played it</a>
          </p>
        </>
      )}
      {!review && <WinnablePot {...turn} pot={(view.frames.at(-1) as Frame).total} units={units} />}
      <ActionSoFar view={view} cast={cast} units={units} />
      {isTournamentHand(hand) && <p class="aside">From a tournament. Count chips, not prizes.</p>}
      {review && (
        <Report review={review} cards={turn.observation.cards} cast={cast} units={units} />
      )}
    </ExerciseLayout>
  );
}
