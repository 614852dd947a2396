import { newId } from "../../data/ids";
import type { Answer, Exercise, PlainExercise } from "../../data/storage/answer-format";
import { readAnswers } from "../../data/storage/answers";
import type { Store } from "../../data/storage/store";
import { frequency } from "../../ui/parts/figures";
import { useSteadyReply } from "../../ui/parts/use-reply";

/** How many of the latest answers make up a player's present form. */
const FORM = 20;

export function record(store: Store, exercise: PlainExercise, score: number): void {
  void store.saveAnswer({ id: newId(), time: Date.now(), exercise, score });
}

export function useAnswers(store: Store, exercise: Exercise, most: number) {
  return useSteadyReply(() => readAnswers(store, exercise, most), [exercise, store.answered.value]);
}

export function unsavedAnswers(store: Store, exercise: Exercise): Answer[] {
  return [...store.unsaved.answers.values()].filter((each) => each.exercise === exercise);
}

/** Counts only what storage holds. */
export function Progress({ store, exercise }: { store: Store; exercise: Exercise }) {
  const { value, error } = useAnswers(store, exercise, FORM);
  const { count = 0, latest = [] } = value ?? {};
  const unsaved = store.trouble.value ? unsavedAnswers(store, exercise).length : 0;
  const form = latest.reduce((sum, { score }) => sum + score, 0) / latest.length;
  return (
    <small class="train-progress">
      {latest.length > 0 && (
        <span>
          <b>{frequency(form)}</b>{" "}
          {count > FORM ? `in the last ${FORM}` : exercise === "ranges" ? "overlap" : "right"}
        </span>
      )}
      {unsaved > 0 ? (
        <span class="warning">{unsaved} not saved</span>
      ) : (
        <span>
          {error
            ? "Progress cannot be read"
            : count > 0 && `${count.toLocaleString("en")} answered`}
        </span>
      )}
    </small>
  );
}
