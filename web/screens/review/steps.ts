/** A stored hand, laid out for the felt and the timeline. */

import type { Frame, HandView, LogEntry, Move } from "../../../workers/protocol";
import type { FinishedHand } from "../../data/finished-hand";

export type Step = { frame: Frame } & (
  | { kind: "deal" | "board" | "end" }
  /** `at` counts the actions before it. */
  | { kind: "move"; at: number; move: Move }
);

/** The hero's moves show the table as the hero faced it; other moves show what they led to. */
export function stepsOf({ frames, log }: HandView, hero: number | null): Step[] {
  let actions = 0;
  const steps = frames.flatMap((frame, index): Step[] => {
    if (frame.cause === "deal" || frame.cause === "board")
      return [{ kind: frame.cause, frame: { ...frame, actor: null } }];
    if (frame.cause !== "action") return [];
    const move = log[frame.told - 1] as LogEntry as Move;
    const shown = move.player === hero ? (frames[index - 1] as Frame) : frame;
    return [{ kind: "move", at: actions++, move, frame: { ...shown, actor: move.player } }];
  });
  return [...steps, { kind: "end", frame: frames.at(-1) as Frame }];
}

export function revealed(frame: Frame, { record }: FinishedHand): Frame {
  const players = frame.players.map((each, player) => ({
    ...each,
    cards: record.holes[player] ?? [],
  }));
  return { ...frame, players };
}
