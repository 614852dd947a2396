import type { Frame } from "../../workers/protocol";

export const PACES = ["normal", "fast", "instant"] as const;
export type Pace = (typeof PACES)[number];

const STRETCH: Record<Pace, number> = { normal: 1, fast: 0.45, instant: 0 };

/** Milliseconds before a frame or a bot's move. None depends on cards or on the move chosen. */
const PAUSE_BEFORE: Record<Frame["cause"] | "bot", number> = {
  bot: 850,
  deal: 0,
  action: 0,
  collect: 600,
  board: 550,
  show: 650,
  award: 850,
};

export function pauseBefore(step: keyof typeof PAUSE_BEFORE, pace: Pace): number {
  return PAUSE_BEFORE[step] * STRETCH[pace];
}
