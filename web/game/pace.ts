import type { Frame } from "../../workers/protocol";

export const PACES = ["normal", "fast", "instant"] as const;
export type Pace = (typeof PACES)[number];

const STRETCH: Record<Pace, number> = { normal: 1, fast: 0.45, instant: 0 };

/** Milliseconds before a frame, a bot's move or the final standings. None depends on cards. */
const PAUSE_BEFORE: Record<Frame["cause"] | "bot" | "standings", number> = {
  bot: 850,
  deal: 0,
  action: 0,
  collect: 600,
  board: 550,
  show: 650,
  award: 850,
  standings: 2000,
};

export function pauseBefore(step: keyof typeof PAUSE_BEFORE, pace: Pace): number {
  return PAUSE_BEFORE[step] * STRETCH[pace];
}
