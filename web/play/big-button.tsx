import { signal } from "@preact/signals";
import { useKeys } from "./keys";

/** After a press all big buttons rest, so a second tap cannot land on whatever appears next. */
const DOUBLE_TAP_MS = 400;
const isResting = signal(false);

interface Props {
  /** Its colour, and its fixed place in the row. */
  slot: "fold" | "call" | "raise";
  label: string;
  detail?: string | undefined;
  /** The first is shown. */
  keys: [string, ...string[]];
  /** Missing while the button cannot be used. */
  onPress: (() => void) | undefined;
}

export function pressOnce(run: (() => void) | undefined): void {
  if (!run || isResting.value) return;
  isResting.value = true;
  setTimeout(() => {
    isResting.value = false;
  }, DOUBLE_TAP_MS);
  run();
}

export function BigButton({ slot, label, detail, keys, onPress }: Props) {
  const press = () => pressOnce(onPress);
  useKeys(Object.fromEntries(keys.map((key) => [key, press])));
  return (
    <button
      type="button"
      class={`big ${slot}`}
      disabled={isResting.value || !onPress}
      aria-keyshortcuts={keys[0]}
      onClick={press}
    >
      <b>{label}</b> {detail && <small>{detail}</small>}
      <span aria-hidden="true">
        <kbd>{keys[0]}</kbd>
      </span>
    </button>
  );
}
