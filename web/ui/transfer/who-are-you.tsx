import { useState } from "preact/hooks";
import { namedBy } from "../../data/player-keys";
import type { Store } from "../../data/storage/store";
import { describeFailure } from "../../data/storage/wording";
import { claim, unclaimed } from "../../data/transfer/unclaimed";

/** Asks about one game at a time. */
export function WhoAreYou({ store }: { store: Store }) {
  const [problem, setProblem] = useState("");
  const [keys] = unclaimed.value.values();
  if (!keys) return null;
  const passOver = () => {
    const isOfThisGame = (others: string[]) =>
      others === keys || others.some((key) => keys.includes(key));
    unclaimed.value = new Map([...unclaimed.value].filter(([, others]) => !isOfThisGame(others)));
  };
  return (
    <fieldset class="who-are-you">
      <legend>
        Which player are you? The log has your cards, but not your name. This is remembered.
      </legend>
      {keys.map((key) => (
        <button
          key={key}
          type="button"
          onClick={() => claim(store, key).catch((error) => setProblem(describeFailure(error)))}
        >
          {namedBy(key).name}
        </button>
      ))}
      <button type="button" onClick={passOver}>
        None of them
      </button>
      {problem && (
        <p class="warning" role="alert">
          {problem}
        </p>
      )}
    </fieldset>
  );
}
