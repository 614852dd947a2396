/** A hand as the whole table reads it: the public state, and every player's range. */

import type { Setup } from "../../workers/protocol";
import { lruCache } from "../builtins";
import type { Cards } from "../cards/card";
import { anyTwo } from "../cards/notation";
import { InvalidInput } from "../errors";
import { type Action, writeAction } from "../rules/action";
import { act, legalActions } from "../rules/betting";
import { openingState } from "../rules/posting";
import { potOf, type State } from "../rules/state";
import { advance } from "../rules/streets";
import { Story } from "./aggressors";
import { type Policy, postflopPolicy, preflopPolicy } from "./policy";
import { Range } from "./ranges";
import { BALANCED, type Traits } from "./styles";

/** A reading with its policy takes up to 200 KB. */
const REMEMBERED = 96;
let readingsMade = 0;

/** Everyone is taken to be balanced. No hidden card goes into it, so all bots can share it. */
export class Reading {
  /** Stands for this very reading in a cache's key. */
  readonly id = readingsMade++;
  private knownPolicy: Policy | undefined;

  constructor(
    readonly state: State,
    readonly story: Story,
    readonly ranges: readonly Range[],
  ) {}

  /** The actor's. */
  get policy(): Policy {
    this.knownPolicy ??= this.state.board.length
      ? postflopPolicy(this.state, this.story, this.ranges)
      : preflopPolicy(this.state, this.story);
    return this.knownPolicy;
  }

  /** The actor's range after the action. A folded range no longer matters. */
  narrow(before: Range, action: Action, traits: Traits): Range {
    if (action.kind === "f") return before;
    let { policy } = this;
    const isOnMenu = policy.menu.some((offer) => offer?.to === action.to);
    if (action.kind === "cbr" && !this.state.board.length && !isOnMenu) {
      policy = preflopPolicy(this.state, this.story, action.to);
    }
    return policy.narrow(before, action, traits);
  }

  /** Before any cards that follow the action. */
  after(action: Action): Reading {
    return after(this, action);
  }

  /** Moves on to the next street, if the round is over and the board has its cards. */
  dealt(board: Cards): Reading {
    if (this.state.actor !== null || board.length === this.state.board.length) return this;
    return dealt(this, board.slice(0, Math.max(this.state.board.length + 1, 3)));
  }
}

export function read({ setup, actions, board }: State): Reading {
  return actions.reduce((reading, action) => reading.after(action).dealt(board), opening(setup));
}

const opening = lruCache(
  8,
  (setup: Setup) => JSON.stringify(setup),
  (setup) => {
    const state = openingState(setup);
    if (!potOf(state)) throw new InvalidInput("there is no blind or ante to play for");
    const unknown = new Range(anyTwo());
    const ranges = setup.stacks.map(() => unknown);
    return new Reading(state, new Story(), ranges);
  },
);

const after = lruCache(
  REMEMBERED,
  (reading: Reading, action: Action) => `${reading.id} ${writeAction(action)}`,
  (reading, action): Reading => {
    const { player } = legalActions(reading.state);
    const state = act(reading.state, action);
    const ranges = [...reading.ranges];
    ranges[player] = reading.narrow(ranges[player]!, action, BALANCED);
    return new Reading(state, reading.story.after(player, action), ranges);
  },
);

const dealt = lruCache(
  12,
  (reading: Reading, board: Cards) => `${reading.id} ${board}`,
  ({ state, story, ranges }, board): Reading =>
    new Reading(advance(state, board), story.nextStreet(), ranges),
);
