import { useEffect, useState } from "preact/hooks";
import { isStarred, setStar } from "../../data/storage/hands";
import type { Store } from "../../data/storage/store";
import { describeFailure } from "../../data/storage/wording";
import { Icon } from "../../ui/parts/icon";
import { useKeys } from "../../ui/parts/keys";
import { Sheet } from "../../ui/parts/sheet";

/** Shows what is stored, so a press takes effect only once its write has committed. */
export function Star({ store, id }: { store: Store; id: string }) {
  const [isSet, setIsSet] = useState(false);
  const [problem, setProblem] = useState("");
  const read = () => isStarred(store, id).then(setIsSet);
  // Storage that cannot be read already has a notice at the top of the page.
  useEffect(() => void read().catch(() => {}), [store, id]);
  const fail = (error: unknown) => setProblem(describeFailure(error));
  const toggle = () => void setStar(store, id, !isSet).then(read).catch(fail);
  useKeys({ s: toggle });
  return (
    <>
      <button
        type="button"
        class="quiet star-hand"
        aria-label="Star"
        aria-pressed={isSet}
        title="Star this hand (key S)"
        onClick={toggle}
      >
        <Icon name="star" />
      </button>
      {problem && (
        <Sheet title="The star was not saved" onClose={() => setProblem("")}>
          <p class="star-problem warning">{problem}</p>
        </Sheet>
      )}
    </>
  );
}
