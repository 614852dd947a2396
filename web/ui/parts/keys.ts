import { useLayoutEffect, useRef } from "preact/hooks";

/** False from a click or tap until Tab is pressed: the focus then lies where nobody aimed it. */
let isFocusChosen = true;
addEventListener("pointerdown", () => {
  isFocusChosen = false;
});
addEventListener("keydown", ({ key }) => {
  isFocusChosen ||= key === "Tab";
});

/** Whether the focused control has its own use for this key. */
function isClaimed({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches("input[type=text]")) return !key.startsWith("Arrow");
  if (target.matches("select, textarea")) return key !== "Escape";
  if (key === " ") return isFocusChosen && target.matches("button, summary");
  return key === "Enter" && target.matches("button, a, summary");
}

/**
 * Binds keys, named in lower case, while no sheet is open, or with `inSheet` while one is. Only
 * arrows repeat when held.
 */
export function useKeys(
  bindings: Record<string, (() => void) | undefined>,
  { inSheet = false } = {},
): void {
  const latest = useRef(bindings);
  latest.current = bindings;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const run = latest.current[event.key.toLowerCase()];
      if (!run || event.ctrlKey || event.metaKey || event.altKey) return;
      if (isClaimed(event) || Boolean(document.querySelector("dialog[open]")) !== inSheet) return;
      event.preventDefault();
      // Some browsers press the focused button when Space is let go, whatever was prevented.
      if (event.key === " " && !isFocusChosen) (event.target as HTMLElement).blur();
      if (!event.repeat || event.key.startsWith("Arrow")) run();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [inSheet]);
}
