/** A hand as far as it has been entered in the spot editor. */

import type { ComposeRequest, Composition } from "../../workers/protocol";
import { DECK } from "../cards/card";
import { InvalidInput } from "../errors";
import { parseAction } from "../rules/action";
import { type Hand, playWhileLegal, restore } from "../rules/hand";
import { setupOf } from "../rules/setup";
import { FULL_BOARD } from "../rules/state";
import { readCards } from "./records";
import { writeView } from "./view";

export function compose(request: ComposeRequest): Composition {
  const [hero, chosen] = [request.hero, request.board.length];
  const hand = playWhileLegal(deal(request), request.actions.map(parseAction));
  const [view, state] = [writeView(hand, hero), hand.state];
  const frame = view.frames.findLast(({ board }) => board.length <= chosen)!;
  const mayDecide = state.actor !== null && state.live.includes(hero) && state.stacks[hero]! > 0;
  const lacksCards = state.board.length > chosen;
  return {
    actions: view.hand.actions,
    positions: view.positions,
    frame,
    log: view.log.slice(0, frame.told),
    turn: mayDecide && !lacksCards ? view.turn : null,
    boardDue: mayDecide && lacksCards ? state.board.length : 0,
  };
}

function deal(request: ComposeRequest): Hand {
  const [setup, hero] = [setupOf(request.stakes, request.stacks, false), request.hero];
  const [cards, board] = [readCards(request.cards), readCards(request.board)];
  if (setup.stacks[hero] === undefined) throw new InvalidInput(`there is no player ${hero}`);
  if (cards.length !== 2 || board.length > FULL_BOARD) {
    throw new InvalidInput("a spot needs two cards of yours, and at most five on the board");
  }
  // Any cards will do to learn who acts on a street that has none yet. No reply shows them.
  const spare = DECK.filter((card) => !cards.includes(card) && !board.includes(card));
  const holes = setup.stacks.map((_, player) => (player === hero ? cards : []));
  return restore(setup, holes, [...board, ...spare].slice(0, FULL_BOARD), [], []);
}
