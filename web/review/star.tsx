import { useEffect, useState } from "preact/hooks";
import { Icon } from "../parts/icon";
import { useKeys } from "../parts/keys";
import { isStarred, setStar } from "../storage/hands";
import type { Store } from "../storage/store";

/** Shows what is stored, so a press takes effect only once its write has committed. */
export function Star({ store, id }: { store: Store; id: string }) {
  const [isSet, setIsSet] = useState(false);
  const [hasFailed, setHasFailed] = useState(false);
  const read = () => isStarred(store, id).then(setIsSet);
  const fail = () => setHasFailed(true);
  useEffect(() => void read().catch(fail), [store, id]);
  const toggle = () => void setStar(store, id, !isSet).then(read).catch(fail);
  useKeys({ s: toggle });
  return (
    <button
      type="button"
      class="quiet star-hand"
      aria-label="Star"
      aria-pressed={isSet}
      title={hasFailed ? "Stars cannot be saved in this browser" : "Star this hand (key S)"}
      disabled={hasFailed}
      onClick={toggle}
    >
      <Icon name="star" />
    </button>
  );
}
