/**
 * How a bot thinks.
 *
 * 1. It reads the hand: every public action has narrowed its player's range.
 * 2. The policy, leaning with the bot's style and difficulty, gives a strategy for every holding.
 * 3. Where the policy had no solve to learn from, lookahead values each action for the bot's own
 *    holding, and the strategy tilts towards those that are worth more.
 * 4. The seed picks an action.
 */

import type { Action as ActionText } from "../../workers/protocol";
import { sum } from "../builtins";
import { holdingIndex } from "../cards/notation";
import { randomFractions } from "../kernel/generator";
import { WHOLE } from "../kernel/matchup";
import { parseAction, writeAction } from "../rules/action";
import { knownCards, type Observation } from "../rules/observation";
import { winnable } from "../rules/pots";
import { effectiveAllIn } from "../rules/sizes";
import { Lookahead } from "../strategy/lookahead";
import { PARAMETERS } from "../strategy/model";
import type { Strategy } from "../strategy/policy";
import { read } from "../strategy/reading";
import type { Traits } from "../strategy/styles";

/** Sampling uses the streams from 0 up. */
const CHOICE_STREAM = 0xffffffff;

/** One decision. Its sampling can be shared out in parts. */
export class BotDecision {
  private readonly prior: Strategy;
  private readonly lookahead: Lookahead | undefined;

  constructor(
    private readonly seen: Observation,
    private readonly traits: Traits,
  ) {
    const cards = knownCards(seen);
    const reading = read(seen.state);
    this.prior = reading.policy.chances(traits, holdingIndex(...cards));
    if (!looksAhead(seen)) return;
    // Lookahead may always put the policy right between folding and going on.
    for (const action of seen.legal.call ? (["f", "cc"] as const) : []) {
      if (!this.prior.has(action)) this.prior.set(action, PARAMETERS.lookahead.doubt);
    }
    const actions = [...this.prior.keys()].filter((action) => action !== "f");
    this.lookahead = new Lookahead(reading, cards, actions.map(parseAction));
  }

  tally(seed: number, part = WHOLE): number[] {
    return this.lookahead?.tally(this.traits.trials, seed, part) ?? [];
  }

  strategy(tally: readonly number[]): Strategy {
    if (!this.lookahead) return this.prior;
    const { state, legal } = this.seen;
    const values = new Map(
      this.lookahead.values(tally).map(({ action, value }) => [writeAction(action), value]),
    );
    const worth = (action: ActionText) => values.get(action) ?? 0;
    const scale = this.traits.evWeight / winnable(state, legal.player, legal.call);
    const best = Math.max(...[...this.prior.keys()].map(worth));
    const weights = [...this.prior].map(
      ([action, chance]) => [action, chance * Math.exp(scale * (worth(action) - best))] as const,
    );
    const leastChance = this.traits.leastChances[+(state.board.length > 0)]!;
    const least = leastChance * sum(weights.map(([, weight]) => weight));
    const kept = weights.filter(([, weight]) => weight >= least);
    const total = sum(kept.map(([, weight]) => weight));
    return new Map(kept.map(([action, weight]) => [action, weight / total]));
  }
}

/** In a pot of three or more, and against an all-in before the flop, where it is exact. */
function looksAhead({ state, legal }: Observation): boolean {
  if (state.board.length) return state.live.length > 2;
  return legal.call > 0 && state.round.bet >= effectiveAllIn(state, legal.player);
}

export function pick(strategy: Strategy, seed: number): ActionText {
  let roll = randomFractions(seed, CHOICE_STREAM, 1)[0]!;
  for (const [action, chance] of strategy) {
    roll -= chance;
    if (roll < 0) return action;
  }
  return [...strategy.keys()].at(-1)!;
}
