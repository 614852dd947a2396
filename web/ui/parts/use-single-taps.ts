import { useLayoutEffect } from "preact/hooks";

const DOUBLE_TAP_MS = 400;
/** How far apart, in CSS pixels, the two halves of a double tap may land. */
const DOUBLE_TAP_REACH = 48;

function labelUnder({ target }: Event): string | undefined {
  return (target as Element).closest(".dock button, .steppers button")?.textContent;
}

/**
 * Keeps the second half of a double tap on a button off whatever has taken the button's place, as
 * Next takes Fold's. A button that stays, such as a stepper, can be pressed as fast as one likes.
 */
export function useSingleTaps(): void {
  useLayoutEffect(() => {
    let first: { x: number; y: number; label: string } | null = null;
    let isMouse = false;
    const onClick = (event: MouseEvent) => {
      const { clientX: x, clientY: y, detail: clicks } = event;
      if (clicks === 0) return;
      const label = labelUnder(event);
      // A mouse counts its own clicks. Fingers are not counted everywhere.
      const isSecond =
        first &&
        (clicks > 1 || !isMouse) &&
        Math.hypot(x - first.x, y - first.y) < DOUBLE_TAP_REACH;
      if (isSecond && label !== first?.label) {
        event.preventDefault();
        event.stopPropagation();
        return;
      }
      const tap = label ? { x, y, label } : null;
      first = tap;
      setTimeout(() => {
        if (first === tap) first = null;
      }, DOUBLE_TAP_MS);
    };
    // Safari calls every click a mouse's, so the kind is taken from the press before it.
    const onPress = ({ pointerType }: PointerEvent) => {
      isMouse = pointerType === "mouse";
    };
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener("click", onClick, options);
    addEventListener("pointerdown", onPress, options);
    return () => listening.abort();
  }, []);
}
