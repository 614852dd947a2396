/**
 * How a bot thinks.
 *
 * 1. It reads the hand: every public action has narrowed its player's range.
 * 2. The policy, leaning with the bot's style and difficulty, gives a strategy for its own holding.
 * 3. Lookahead values each plausible action against the opponents' ranges.
 * 4. The strategy tilts towards the actions that are worth more, and the seed picks one.
 */

import type { Action as ActionText } from "../../workers/protocol";
import { sum } from "../builtins";
import { holdingIndex } from "../cards/notation";
import { isUnbeaten } from "../kernel/board";
import { evaluate } from "../kernel/evaluator";
import { randomFractions } from "../kernel/generator";
import { WHOLE } from "../kernel/matchup";
import { clamp } from "../native/maths";
import { CALL, parseAction, writeAction } from "../rules/action";
import { act } from "../rules/betting";
import { knownCards, type Observation } from "../rules/observation";
import { winnable } from "../rules/pots";
import { effectiveAllIn } from "../rules/sizes";
import { FULL_BOARD } from "../rules/state";
import { type ActionValue, Lookahead } from "../strategy/lookahead";
import { PARAMETERS } from "../strategy/model";
import type { Strategy } from "../strategy/policy";
import { ramp } from "../strategy/price";
import { rankedBoard } from "../strategy/ranges";
import { read } from "../strategy/reading";
import type { Traits } from "../strategy/styles";

/** Sampling uses the streams from 0 up. */
const CHOICE_STREAM = 0xffffffff;
const tuned = PARAMETERS.bot;

/** One decision. Its sampling can be shared out in parts. */
export class BotDecision {
  private readonly prior: Strategy;
  private readonly lookahead: Lookahead | undefined;

  constructor(
    private readonly seen: Observation,
    private readonly traits: Traits,
  ) {
    const cards = knownCards(seen);
    const holding = holdingIndex(...cards);
    const reading = read(seen.state);
    this.prior = playingTheNuts(seen, reading.policy.chances(traits, holding));
    if (!seen.state.board.length && !isFacingAllIn(seen)) return;
    for (const [action, chance] of this.prior) {
      if (chance >= tuned.plausible) continue;
      if (action === "f" || action === "cc") this.prior.set(action, tuned.plausible);
      else this.prior.delete(action);
    }
    if (this.prior.size > 1) {
      const actions = [...this.prior.keys()].filter((action) => action !== "f");
      this.lookahead = new Lookahead(reading, cards, actions.map(parseAction));
    }
  }

  tally(seed: number, part = WHOLE): number[] {
    return this.lookahead?.tally(this.traits.trials, seed, part) ?? [];
  }

  strategy(tally: readonly number[]): Strategy {
    const weights = this.lookahead ? this.tilted(this.lookahead, tally) : this.prior;
    const least = this.traits.leastChance * sum([...weights.values()]);
    const kept = [...weights].filter(([, weight]) => weight >= least);
    const total = sum(kept.map(([, weight]) => weight));
    return new Map(kept.map(([action, weight]) => [action, weight / total]));
  }

  private tilted(lookahead: Lookahead, tally: readonly number[]): Strategy {
    const { state, legal } = this.seen;
    const pot = winnable(state, legal.player, legal.call);
    const values = cautiousValues(lookahead.values(tally), pot);
    const worth = (action: ActionText) => values.get(action) ?? 0;
    const scale = this.traits.evWeight / pot;
    const isPlainCall =
      worth("cc") > Math.min(this.traits.plainCall * pot, tuned.plain_return * legal.call);
    const weights = isPlainCall ? without(this.prior, "f") : this.prior;
    const best = Math.max(...[...weights.keys()].map(worth));
    return new Map([...weights].map(([a, w]) => [a, w * Math.exp(scale * (worth(a) - best))]));
  }
}

/**
 * Lookahead may hardly talk a bot into a bluff, or out of a close call. Both gains rest on the
 * opponent being just like the model. Taking them every time would leave the bot open to anyone who
 * always calls, or always bets.
 */
function cautiousValues(options: readonly ActionValue[], pot: number): Map<ActionText, number> {
  const passive = Math.max(0, ...options.filter((o) => o.action.kind === "cc").map((o) => o.value));
  return new Map(
    options.map(({ action, value, equity }) => {
      const forValue = ramp(equity, [tuned.bluff_equity, 0.5]);
      const surplus = Math.max(value - passive - tuned.most_bluff_gain * pot, 0);
      const doubt = action.kind === "cc" ? clamp(-value, 0, tuned.close_call * pot) : 0;
      return [writeAction(action), value - (1 - forValue) * surplus + doubt];
    }),
  );
}

export function pick(strategy: Strategy, seed: number): ActionText {
  let roll = randomFractions(seed, CHOICE_STREAM, 1)[0]!;
  for (const [action, chance] of strategy) {
    roll -= chance;
    if (roll < 0) return action;
  }
  return [...strategy.keys()].at(-1)!;
}

/** Before the flop the solved tables know better, except here, where lookahead is exact. */
function isFacingAllIn({ state, legal }: Observation): boolean {
  return legal.call > 0 && state.round.bet >= effectiveAllIn(state, legal.player);
}

/** On the river they are never folded, nor shown down when one more raise was on offer. */
function playingTheNuts(seen: Observation, weights: Strategy): Strategy {
  const { board } = seen.state;
  const cards = knownCards(seen);
  if (board.length < FULL_BOARD || !isUnbeaten(rankedBoard(board), holdingIndex(...cards))) {
    return weights;
  }
  const staying = without(weights, "f");
  const isLastWord = act(seen.state, CALL).actor === null;
  const isOwn = evaluate([...cards, ...board]) > evaluate(board);
  return isLastWord && isOwn ? without(staying, "cc") : staying;
}

/** The other actions take up its share, if there are any. */
function without(weights: Strategy, unwanted: ActionText): Strategy {
  const others = [...weights].filter(([action]) => action !== unwanted);
  const total = sum(others.map(([, weight]) => weight));
  return total ? new Map(others.map(([action, weight]) => [action, weight / total])) : weights;
}
