import { useEffect, useState } from "preact/hooks";
import { newId } from "../../data/ids";
import { describeFailure } from "../../data/storage/wording";
import { BacklogStatus } from "../../ui/hands/backlog-status";
import { counted } from "../../ui/parts/wording";
import type { TrainingContext } from "./exercises";
import { PuzzleRound } from "./puzzle";
import { type Agenda, describeDelay, keyOf, type Puzzle } from "./schedule";
import { useAgenda } from "./use-agenda";

interface Round {
  puzzle: Puzzle;
  number: number;
  /** The id of its answer, once that is given. */
  answer?: string;
}

function NothingDue({
  later,
  onAhead,
}: {
  later: Agenda["later"];
  onAhead: (puzzle: Puzzle) => void;
}) {
  const [soonest] = later;
  return soonest ? (
    <>
      <h2>Nothing is due</h2>
      <p>
        {counted(later.length, "puzzle")} will come back, the first{" "}
        {describeDelay(soonest.due - Date.now())}.
      </p>
      <button type="button" class="quiet filled" onClick={() => onAhead(soonest)}>
        Try it now
      </button>
    </>
  ) : (
    <>
      <h2>No puzzles to solve</h2>
      <p>
        Play, import or train some hands. Each decision that the coach faults becomes a puzzle here.
      </p>
      <a class="quiet filled" href="#/play">
        To the table
      </a>
    </>
  );
}

export function PuzzlesPage({ pool, store }: TrainingContext) {
  const { agenda, error, saved, savedAnswers } = useAgenda(store);
  const [round, setRound] = useState<Round | null>(null);
  const [rounds, setRounds] = useState(0);
  const [skipped, setSkipped] = useState<string[]>([]);
  const isOpen = (each: Puzzle) => !skipped.includes(keyOf(each));
  const start = (puzzle: Puzzle) => setRound({ puzzle, number: rounds });
  useEffect(() => {
    const first = !round && (agenda?.due.find(isOpen) ?? agenda?.fresh.find(isOpen));
    if (first) start(first);
  }, [round, agenda]);

  if (!round) {
    const isEmpty = agenda && !agenda.due.some(isOpen) && !agenda.fresh.some(isOpen);
    return (
      <div class="train-empty">
        {error && <p role="alert">Your puzzles cannot be read. {describeFailure(error)}</p>}
        {isEmpty && <NothingDue later={agenda.later.filter(isOpen)} onAhead={start} />}
        {isEmpty && <BacklogStatus />}
      </div>
    );
  }

  const { puzzle, number, answer } = round;
  const onAnswer = (isRight: boolean) => {
    const [id, { hand, at }] = [newId(), puzzle];
    void store.saveAnswer({
      id,
      time: Date.now(),
      exercise: "puzzles",
      score: Number(isRight),
      hand,
      at,
    });
    setRound((now) => (now?.number === number ? { ...now, answer: id } : now));
  };
  const onNext = () => {
    setRounds(number + 1);
    setRound(null);
  };
  const onSkip = () => {
    setSkipped([...skipped, keyOf(puzzle)]);
    onNext();
  };
  const due = savedAnswers.some(({ id }) => id === answer) && saved.get(keyOf(puzzle))?.due;
  const unsaved = store.trouble.value ? "This answer is not saved." : "Saving…";
  return (
    <PuzzleRound
      key={number}
      pool={pool}
      store={store}
      puzzle={puzzle}
      round={number}
      outlook={due ? `It comes back ${describeDelay(due - Date.now())}.` : unsaved}
      onAnswer={onAnswer}
      onNext={onNext}
      onSkip={onSkip}
    />
  );
}
