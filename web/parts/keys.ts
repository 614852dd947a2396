import { useLayoutEffect, useRef } from "preact/hooks";

/** Whether the focused control has its own use for this key. */
function isClaimed({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches("input[type=text]")) return !key.startsWith("Arrow");
  if (target.matches("select, textarea")) return key !== "Escape";
  return (key === " " || key === "Enter") && target.matches("button, a, summary");
}

/** Binds keys, named in lower case, while no sheet is open. Only arrows repeat when held. */
export function useKeys(bindings: Record<string, (() => void) | undefined>): void {
  const latest = useRef(bindings);
  latest.current = bindings;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const run = latest.current[event.key.toLowerCase()];
      if (!run || event.ctrlKey || event.metaKey || event.altKey) return;
      if (isClaimed(event) || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      if (!event.repeat || event.key.startsWith("Arrow")) run();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}
