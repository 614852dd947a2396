const NOTES: Record<string, string> = {
  SB: "The small blind posts a forced bet, and acts first after the flop. It is the hardest seat.",
  BB: "The big blind posts a full forced bet, so it can stay in more cheaply than anyone else.",
  UTG: "Under the gun acts first before the flop. With everyone still to come, it needs a strong hand.",
  LJ: "The lojack is three seats before the button: still early, so it needs a good hand.",
  HJ: "The hijack is two seats before the button, and can play a few more hands than the early seats.",
  CO: "The cutoff is just before the button. It acts late, so it can play more hands.",
  BTN: "The button acts last once the shared cards come. It is the best seat.",
};
const EARLY =
  "An early seat, soon after under the gun. With many still to act, it needs a strong hand.";

export function describePosition(position: string): string {
  return NOTES[position] ?? EARLY;
}
