import { all } from "./screen";

const CONTROLS = "button, a[href^='#'], label, input, select, textarea, summary";

/**
 * Scrolls to one of the controls within `area`, chosen by `luck` from 0 to 1, and gives its middle.
 * An open sheet covers everything else. Each kind is as likely as any other, or a grid of hands
 * would take every tap.
 */
export function findControl(area: string, luck: number) {
  const within = all("dialog[open]").at(-1) ?? all(area)[0] ?? document.body;
  const kinds = new Map<string, HTMLElement[]>();
  for (const control of within.querySelectorAll<HTMLElement>(CONTROLS)) {
    if (!control.checkVisibility()) continue;
    const kind = `${control.parentElement?.className} ${control.tagName} ${control.classList[0]}`;
    kinds.set(kind, [...(kinds.get(kind) ?? []), control]);
  }
  const place = luck * kinds.size;
  const kind = [...kinds.values()][Math.floor(place)] ?? [];
  const control = kind[Math.floor((place % 1) * kind.length)] ?? document.body;
  control.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  const { x, y, width, height } = control.getBoundingClientRect();
  const name = control.ariaLabel ?? control.textContent?.slice(0, 30);
  return { x: x + width / 2, y: y + height / 2, name };
}
