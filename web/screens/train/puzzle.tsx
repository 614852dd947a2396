import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Action, Frame, Turn } from "../../../workers/protocol";
import { reviewAddress } from "../../app/route";
import { Report } from "../../ui/coach/report";
import { useVerdict } from "../../ui/coach/use-verdict";
import { WinnablePot } from "../../ui/coach/winnable-pot";
import { YourTurn } from "../../ui/dock/your-turn";
import { useReply } from "../../ui/parts/use-reply";
import type { TrainingContext } from "./exercises";
import { ExerciseLayout, Feedback, Proceed, Waiting } from "./frame";
import { sourceOf } from "./puzzle-source";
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
  onSkip: () => void;
}

async function loadPuzzle(
  { pool, store }: TrainingContext,
  { hand: id, at }: Puzzle,
  seed: number,
  signal: AbortSignal,
) {
  const hand = await sourceOf({ pool, store }, id);
  const view = await pool.ask({ op: "puzzle", hand: hand.record, at, seed }, { signal });
  return { hand, view, turn: view.turn as Turn };
}

/** Gives the answer once: when its verdict is final, or else as it stands when the puzzle is left. */
function useAnswer(isRight: boolean | undefined, isFinal: boolean, onAnswer: Props["onAnswer"]) {
  const [pending, isGiven] = [useRef(isRight), useRef(false)];
  pending.current = isRight;
  const give = () => {
    if (isGiven.current || pending.current === undefined) return;
    isGiven.current = true;
    onAnswer(pending.current);
  };
  useEffect(() => void (isFinal && give()), [isFinal]);
  useEffect(() => give, []);
  return give;
}

/** Any legal action may be given. It is right unless the coach faults it, or it is the one you took. */
export function PuzzleRound(props: Props) {
  const { pool, store, puzzle, round, outlook, onAnswer, onNext, onSkip } = props;
  const loaded = useReply(
    (signal) => loadPuzzle({ pool, store }, puzzle, seedFor(round), signal),
    [],
  );
  const [action, setAction] = useState<Action | null>(null);
  // Until you answer, the advice is asked for unseen, so that the spot is solved while you think.
  const question = useMemo(() => {
    if (!loaded.value) return null;
    const { hand, turn } = loaded.value;
    return { observation: turn.observation, action, reads: hand.reads, rake: hand.rake };
  }, [loaded.value, action]);
  const { solve, ...judged } = useVerdict(pool, question, { isShown: action !== null });
  const review = action === null ? undefined : judged.review;
  const isRepeated = action === loaded.value?.hand.record.actions[puzzle.at];
  const isRight = review && !review.fault && !isRepeated;
  const isFinal = Boolean(review) && solve?.state !== "running";
  const giveAnswer = useAnswer(isRight, isFinal, onAnswer);
  const moveOn = () => {
    giveAnswer();
    onNext();
  };

  const error = loaded.error ?? judged.error;
  if (!loaded.value || error)
    return (
      <Waiting error={error}>
        {error && (
          <button type="button" class="quiet filled" onClick={onSkip}>
            Skip it
          </button>
        )}
      </Waiting>
    );
  const { hand, view, turn } = loaded.value;
  const { cast, units } = hand;
  const dock = action ? (
    <Proceed label={review ? "Next puzzle" : "Judging…"} onPress={review ? moveOn : undefined} />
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
          <Feedback isRight={Boolean(isRight)}>{isRight ? "Solved" : "Not this time"}</Feedback>
          {isRepeated && !review.fault && (
            <p>
              That is the move that was faulted in your hand. It is on the edge of a grade, and this
              solve lets it pass, but the puzzle asks for a better one.
            </p>
          )}
          <p role="status">
            {isFinal ? outlook : "Checking with a finer solve…"}{" "}
            {hand.hasReview && (
              <a href={reviewAddress(puzzle.hand, puzzle.at)}>See how you played it</a>
            )}
          </p>
        </>
      )}
      {!review && <WinnablePot {...turn} pot={(view.frames.at(-1) as Frame).total} units={units} />}
      <ActionSoFar view={view} cast={cast} units={units} />
      {hand.note && <p class="aside">{hand.note}</p>}
      {review && (
        <Report
          review={review}
          cards={turn.observation.cards}
          solve={solve}
          cast={cast}
          units={units}
        />
      )}
    </ExerciseLayout>
  );
}
