import { useEffect, useState } from "preact/hooks";
import { Icon } from "../parts/icon";
import { useKeys } from "../parts/keys";
import { isStarred, setStar } from "../storage/hands";
import type { Store } from "../storage/store";
import { describeFailure } from "../storage/wording";

/** Shows what is stored, so a press takes effect only once its write has committed. */
export function Star({ store, id }: { store: Store; id: string }) {
  const [isSet, setIsSet] = useState(false);
  const [problem, setProblem] = useState("");
  const read = async () => {
    setIsSet(await isStarred(store, id));
    setProblem("");
  };
  const fail = (error: unknown) => setProblem(describeFailure(error));
  useEffect(() => void read().catch(fail), [store, id]);
  const toggle = () => void setStar(store, id, !isSet).then(read).catch(fail);
  useKeys({ s: toggle });
  return (
    <button
      type="button"
      class="quiet star-hand"
      aria-label="Star"
      aria-pressed={isSet}
      title={problem ? `The star was not saved. ${problem}` : "Star this hand (key S)"}
      onClick={toggle}
    >
      <Icon name="star" />
    </button>
  );
}
