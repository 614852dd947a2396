import { useState } from "preact/hooks";
import { useReply } from "../coach/use-reply";
import { Icon } from "../parts/icon";
import { useKeys } from "../play/keys";
import { isStarred, setStar } from "../storage/hands";
import type { Store } from "../storage/store";

export function Star({ store, id }: { store: Store; id: string }) {
  const [wanted, setWanted] = useState<boolean | null>(null);
  const { value, error } = useReply(async () => {
    if (wanted !== null) await setStar(store, id, wanted);
    return isStarred(store, id);
  }, [wanted]);
  const isSet = value ?? (!error && Boolean(wanted));
  const toggle = () => setWanted(!isSet);
  useKeys({ s: toggle });
  return (
    <button
      type="button"
      class="quiet star-hand"
      aria-label="Star"
      aria-pressed={isSet}
      title={error ? "Stars cannot be saved in this browser" : "Star this hand (key S)"}
      disabled={Boolean(error)}
      onClick={toggle}
    >
      <Icon name="star" />
    </button>
  );
}
