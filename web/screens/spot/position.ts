/** Asks the engine where a spot stands. */

import { EngineRefusal, type Pool } from "../../../workers/pool";
import type { Action, Frame, HandView, Turn } from "../../../workers/protocol";
import { DECK, FULL_BOARD } from "../../ui/parts/deck";
import { type Spot, stakesOf } from "./spot";

export interface Position {
  of: Spot;
  hero: number;
  view: HandView;
  /** The last one that the chosen cards can show. */
  frame: Frame;
  /** The spot's actions as far as they are legal. A change of stacks can cut them short. */
  actions: Action[];
  /** Null when you have no decision left to make. */
  turn: Turn | null;
}

/** Whether the action has reached a street whose cards are not chosen yet. */
export function lacksCards({ of, turn }: Position): boolean {
  return (turn?.observation.board.length ?? 0) > of.board.length;
}

export async function positionOf(
  pool: Pick<Pool, "ask">,
  spot: Spot,
  signal: AbortSignal,
): Promise<Position> {
  const { stacks, cards, board, cast } = spot;
  const hero = cast.indexOf("you");
  const seats = { stacks, after: stacks.length - 1, viewerSeat: hero };
  const { hand } = await pool.ask(
    { op: "deal", stakes: stakesOf(spot), ...seats, deck: { seed: 0, stream: 0 } },
    { signal },
  );
  // Any cards will do to learn who acts on a street that has none yet. They are never shown.
  const spare = DECK.filter((card) => !cards.includes(card) && !board.includes(card));
  const runout = [...board, ...spare].slice(0, FULL_BOARD);
  const holes = cast.map((_, player) => (player === hero ? cards : []));
  for (let actions = spot.actions; ; actions = actions.slice(0, -1)) {
    try {
      const record = { ...hand, holes, runout, actions };
      const view = await pool.ask({ op: "view", hand: record, viewer: hero }, { signal });
      const shown = view.frames.filter((frame) => frame.board.length <= board.length);
      const you = view.frames.at(-1)?.players[hero];
      const turn = you?.folded || you?.allIn ? null : view.turn;
      return { of: spot, hero, view, frame: shown.at(-1) as Frame, actions, turn };
    } catch (error) {
      if (!(error instanceof EngineRefusal) || actions.length === 0) throw error;
    }
  }
}
