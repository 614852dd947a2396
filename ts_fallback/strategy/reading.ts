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
import { Aggressors } from "./aggressors";
import { type Policy, postflopPolicy, preflopPolicy } from "./policy";
import { Range } from "./ranges";
import { BALANCED, type Traits } from "./styles";

/** A reading with its policy takes up to 200 KB. */
const REMEMBERED = 96;
let readingsMade = 0;

/** No hidden card goes into it, so all bots can share it. */
export class Reading {
  /** Stands for this very reading in a cache's key. */
  readonly id = readingsMade++;
  private knownPolicy: Policy | undefined;

  constructor(
    /** Whom each player is taken to be. */
    readonly reads: readonly Traits[],
    readonly state: State,
    readonly aggressors: Aggressors,
    readonly ranges: readonly Range[],
    /** The range that the street's last bet or raise was made from. */
    readonly unraised?: Range,
  ) {}

  /** A bet is answered from the range behind it, so no size can be read as all nuts or all air. */
  private get policyRanges(): Range[] {
    const { aggressor } = this.state.round;
    return this.ranges.map((one, player) => (player === aggressor && this.unraised) || one);
  }

  /** The actor's. */
  get policy(): Policy {
    this.knownPolicy ??= this.state.board.length
      ? postflopPolicy(this.state, this.aggressors, this.policyRanges)
      : preflopPolicy(this.state, this.aggressors);
    return this.knownPolicy;
  }

  /** The actor's range after the action. A folded range no longer matters. */
  narrow(before: Range, action: Action, traits: Traits): Range {
    if (action.kind === "f") return before;
    let { policy } = this;
    const isOnMenu = policy.menu.some((offer) => offer?.to === action.to);
    if (action.kind === "cbr" && !this.state.board.length && !isOnMenu) {
      policy = preflopPolicy(this.state, this.aggressors, action.to);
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
  const first = opening(setup).dealt(board);
  return actions.reduce((reading, action) => reading.after(action).dealt(board), first);
}

const opening = lruCache(
  8,
  (setup: Setup) => JSON.stringify(setup),
  (setup) => {
    const state = openingState(setup);
    if (!potOf(state)) throw new InvalidInput("there is no blind or ante to play for");
    const unknown = new Range(anyTwo());
    const ranges = setup.stacks.map(() => unknown);
    return new Reading(
      setup.stacks.map(() => BALANCED),
      state,
      new Aggressors(),
      ranges,
    );
  },
);

const after = lruCache(
  REMEMBERED,
  (reading: Reading, action: Action) => `${reading.id} ${writeAction(action)}`,
  (reading, action): Reading => {
    const { player } = legalActions(reading.state);
    const state = act(reading.state, action);
    const ranges = [...reading.ranges];
    ranges[player] = reading.narrow(ranges[player]!, action, reading.reads[player]!);
    const aggressors = reading.aggressors.after(player, action);
    const unraised = action.to ? reading.ranges[player] : reading.unraised;
    return new Reading(reading.reads, state, aggressors, ranges, unraised);
  },
);

const dealt = lruCache(
  12,
  (reading: Reading, board: Cards) => `${reading.id} ${board}`,
  ({ reads, state, ranges }, board): Reading =>
    new Reading(reads, advance(state, board), new Aggressors(), ranges),
);
