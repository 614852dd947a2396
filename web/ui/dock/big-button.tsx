import { signal } from "@preact/signals";
import { useKeys } from "../parts/keys";

const DOUBLE_TAP_MS = 400;
const SLOTS = ["fold", "call", "raise"] as const;
type Slot = (typeof SLOTS)[number];

/** The places that were pressed within the last moment, and whether with a mouse. */
const recent = signal<{ slots: readonly Slot[]; byMouse: boolean } | null>(null);
let lastPointer = "";

// Safari calls every click a mouse's, so the kind is taken from the press before it.
addEventListener("pointerdown", (event) => {
  lastPointer = event.pointerType;
});

/**
 * Keeps the second half of a double tap off whatever is drawn next. A mouse counts its own clicks,
 * so it need not wait. Fingers are not counted everywhere, so the place that was tapped rests.
 */
export function pressOnce(
  event: MouseEvent,
  run: () => void,
  slots: readonly Slot[] = SLOTS,
): void {
  if (event.detail > 1 && recent.value?.byMouse) return;
  const press = { slots, byMouse: event.detail > 0 && lastPointer === "mouse" };
  recent.value = press;
  setTimeout(() => {
    if (recent.value === press) recent.value = null;
  }, DOUBLE_TAP_MS);
  run();
}

interface Props {
  /** Its colour, and its fixed place in the row. */
  slot: Slot;
  /** Grey wherever it stands, for what is not a move. */
  isPlain?: boolean;
  label: string;
  detail?: string | undefined;
  /** The first is shown. */
  keys: [string, ...string[]];
  /** Missing while the button cannot be used. */
  onPress: (() => void) | undefined;
}

export function BigButton({ slot, isPlain, label, detail, keys, onPress }: Props) {
  useKeys(Object.fromEntries(keys.map((key) => [key, onPress])));
  const isResting = recent.value?.byMouse === false && recent.value.slots.includes(slot);
  return (
    <button
      type="button"
      class={`big ${slot}${isPlain ? " plain" : ""}`}
      disabled={isResting || !onPress}
      aria-keyshortcuts={keys[0]}
      onClick={(event) => onPress && pressOnce(event, onPress, [slot])}
    >
      <b>{label}</b> {detail && <small>{detail}</small>}
      <span aria-hidden="true">
        <kbd>{keys[0]}</kbd>
      </span>
    </button>
  );
}
