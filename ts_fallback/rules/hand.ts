/** A hand: the public state, and the cards that are hidden from it. */

import type { Setup } from "../../workers/protocol";
import { type Cards, requireDistinct } from "../cards/card";
import { IllegalAction, InvalidInput } from "../errors";
import type { Action } from "./action";
import { act, legalActions } from "./betting";
import type { Observation } from "./observation";
import { openingState } from "./posting";
import { type Award, awardsOf } from "./showdown";
import { FULL_BOARD, type State } from "./state";
import { advance, replay } from "./streets";

/** Where the board lies among the cards after the hole cards. One is burnt before each street. */
const BOARD_PLACES = [1, 2, 3, 5, 7];

/** One hand of Hold'em. It never changes: `play` returns a new one. */
export class Hand {
  constructor(
    readonly state: State,
    /** Each player's cards, as far as they are known. */
    readonly holes: readonly Cards[],
    /** The board as far as it is known, including cards still to come. */
    readonly runout: Cards,
    /** Players who gave up at showdown, in order. */
    readonly mucked: readonly number[] = [],
  ) {}

  get isOver(): boolean {
    return this.awards !== null;
  }

  get awards(): Award[] | null {
    return awardsOf(this.state, this.holes, this.mucked);
  }

  /** The chips that each player has behind, with their winnings once the hand is over. */
  get stacks(): number[] {
    const stacks = [...this.state.stacks];
    for (const { player, amount } of this.awards ?? []) stacks[player]! += amount;
    return stacks;
  }

  /** What the player to act knows. */
  observation(): Observation {
    const legal = legalActions(this.state);
    return { cards: this.holes[legal.player]!, state: this.state, legal };
  }

  /** The hand after this action, and after any cards that follow from it. */
  play(action: Action): Hand {
    return new Hand(advance(act(this.state, action), this.runout), this.holes, this.runout);
  }
}

/** Deals a card at a time from the button's left. */
export function dealFrom(setup: Setup, deck: Cards): Hand {
  const players = setup.stacks.length;
  const holes = setup.stacks.map((_, player) => [deck[player]!, deck[players + player]!]);
  const runout = BOARD_PLACES.map((place) => deck[2 * players + place]!);
  return new Hand(advance(openingState(setup), runout), holes, runout);
}

/** A hand from its record, which is checked in full. */
export function restore(
  setup: Setup,
  holes: readonly Cards[],
  runout: Cards,
  actions: readonly Action[],
  mucked: readonly number[],
): Hand {
  if (holes.length !== setup.stacks.length || holes.some((hole) => hole.length > 2)) {
    throw new InvalidInput("each player must have up to two known cards");
  }
  requireBoardSize(runout);
  requireDistinct(([] as Cards).concat(...holes, runout));
  const state = replay(setup, runout, actions);
  if (mucked.some((player) => state.actor !== null || !state.live.includes(player))) {
    throw new InvalidInput("only a player at showdown can muck");
  }
  return new Hand(state, holes, runout, mucked);
}

/** Stops before the first action that the rules forbid. */
export function playWhileLegal(start: Hand, actions: readonly Action[]): Hand {
  let hand = start;
  for (const action of actions) {
    try {
      hand = hand.play(action);
    } catch (error) {
      if (error instanceof IllegalAction) break;
      throw error;
    }
  }
  return hand;
}

/** What each player knew at each of their turns, and what they did. */
export function decisionsOf(hand: Hand): { seen: Observation; action: Action }[] {
  let next = advance(openingState(hand.state.setup), hand.runout);
  return hand.state.actions.map((action) => {
    const state = next;
    const legal = legalActions(state);
    next = advance(act(state, action), hand.runout);
    return { seen: { cards: hand.holes[legal.player]!, state, legal }, action };
  });
}

export function requireBoardSize({ length }: Cards): void {
  if (length === 1 || length === 2 || length > FULL_BOARD) {
    throw new InvalidInput(`a board has 0, 3, 4 or 5 cards, not ${length}`);
  }
}
