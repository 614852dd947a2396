import "./next-cards.css";

const FULL_TINT_PERCENT = 42;

/** The background of a card that helps or hurts. From 1 up, or -1 down, it has the full colour. */
export function tint(swing: number): string {
  const colour = swing > 0 ? "--ink-good" : "--ink-warning";
  const strength = FULL_TINT_PERCENT * Math.min(Math.abs(swing), 1);
  return `color-mix(in srgb, var(${colour}) ${strength}%, var(--well))`;
}
