import "../../ui/parts/tool-row.css";
import { useEffect, useState } from "preact/hooks";
import { beforeReview } from "../../app/route";
import type { FinishedHand } from "../../data/finished-hand";
import { LONGEST_NOTE, readNote, saveNote } from "../../data/storage/notes";
import type { Store } from "../../data/storage/store";
import { describeFailure } from "../../data/storage/wording";
import { DeleteButton } from "../../ui/hands/delete-button";

/** A note is saved as it is typed. */
export function HandTools({ store, hand: { id, table } }: { store: Store; hand: FinishedHand }) {
  const [note, setNote] = useState<string | null>(null);
  const [problem, setProblem] = useState("");
  // Storage that cannot be read already has a notice at the top of the page.
  useEffect(() => void readNote(store, id).then(setNote, () => {}), [store, id]);
  const type = (text: string) => {
    setNote(text);
    void saveNote(store, id, text)
      .then(() => "", describeFailure)
      .then(setProblem);
  };
  const leave = () => {
    const { name, address } = beforeReview.value;
    location.replace(name === "history" ? address : "#/history");
  };
  return (
    <section class="hand-tools" aria-label="This hand">
      {note !== null && (
        <textarea
          class="entry"
          aria-label="Your note"
          placeholder="Write a note on this hand"
          rows={note ? 4 : 1}
          maxLength={LONGEST_NOTE}
          value={note}
          onInput={({ currentTarget }) => type(currentTarget.value)}
        />
      )}
      {problem && (
        <p class="warning" role="alert">
          The note was not saved. {problem}
        </p>
      )}
      <div class="tool-row">
        {!table && (
          <a class="quiet filled" href={`#/opponents?${new URLSearchParams({ hand: id })}`}>
            These players
          </a>
        )}
        <DeleteButton store={store} ids={() => [id]} look="quiet filled" onDeleted={leave} />
      </div>
    </section>
  );
}
