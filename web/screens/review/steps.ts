/** A stored hand, laid out for the felt and the timeline. */

import type { Frame, HandView, LogEntry, Move, Seating } from "../../../workers/protocol";
import type { FinishedHand } from "../../game/state";
import type { Sitter } from "../../ui/cast/sitter";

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

/** By player. */
export function castOf({ table, players, you }: FinishedHand): Sitter[] {
  return table?.cast ?? players.map(({ name }, player) => (player === you ? "you" : { name }));
}

/** Seats the players clockwise from the one at the bottom. The last player has the button. */
export function seatingFrom(bottom: number, players: number): Seating {
  const order = Array.from({ length: players }, (_, at) => (at - bottom + players) % players);
  const [first, second, last] = [order[0], order[1], order.at(-1)] as [number, number, number];
  const [small, big] = players === 2 ? [second, first] : [first, second];
  return { button: last, small, big, order };
}

export function bySeat<T>(byPlayer: T[], { order }: Seating): T[] {
  return byPlayer.map((_, seat) => byPlayer[order.indexOf(seat)] as T);
}
