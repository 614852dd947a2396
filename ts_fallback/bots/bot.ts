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
import { FULL_BOARD } from "../rules/state";
import { Lookahead, type Option } from "../strategy/lookahead";
import type { Strategy } from "../strategy/policy";
import { rankedBoard } from "../strategy/ranges";
import { read } from "../strategy/reading";
import { effectiveAllIn } from "../strategy/sizing";
import type { Traits } from "../strategy/styles";

/** Sampling uses the streams from 0 up. */
const CHOICE_STREAM = 0xffffffff;
/**
 * A raise that the policy makes less often than this is not looked into. Folding and calling always
 * get at least this much of a hearing.
 */
const PLAUSIBLE = 0.01;
/** A bet with less equity than this when called is a pure bluff, and may gain this share of the pot. */
const BLUFF_EQUITY = 0.35;
const MOST_BLUFF_GAIN = 0.02;
/** A call that seems to lose less than this share of the pot is left to the policy. */
const CLOSE_CALL = 0.12;
/** Nobody folds where a call gains this many times its cost. */
const PLAIN_RETURN = 2;

/** One decision. Its sampling can be shared out in parts. */
export class Thought {
  private readonly instinct: Strategy;
  private readonly lookahead: Lookahead | undefined;

  constructor(
    private readonly seen: Observation,
    private readonly traits: Traits,
  ) {
    const cards = knownCards(seen);
    const holding = holdingIndex(...cards);
    const reading = read(seen.state);
    this.instinct = playingTheNuts(seen, reading.policy.chances(traits, holding));
    if (!seen.state.board.length && !isFacingAllIn(seen)) return;
    for (const [action, chance] of this.instinct) {
      if (chance >= PLAUSIBLE) continue;
      if (action === "f" || action === "cc") this.instinct.set(action, PLAUSIBLE);
      else this.instinct.delete(action);
    }
    if (this.instinct.size > 1) {
      const actions = [...this.instinct.keys()].filter((action) => action !== "f");
      this.lookahead = new Lookahead(reading, cards, actions.map(parseAction));
    }
  }

  tally(seed: number, part = WHOLE): number[] {
    return this.lookahead?.tally(this.traits.trials, seed, part) ?? [];
  }

  strategy(tally: readonly number[]): Strategy {
    const weights = this.lookahead ? this.tilted(this.lookahead, tally) : this.instinct;
    const least = this.traits.leastChance * sum([...weights.values()]);
    const kept = [...weights].filter(([, weight]) => weight >= least);
    const total = sum(kept.map(([, weight]) => weight));
    return new Map(kept.map(([action, weight]) => [action, weight / total]));
  }

  private tilted(lookahead: Lookahead, tally: readonly number[]): Strategy {
    const { state, legal } = this.seen;
    const pot = winnable(state, legal.player, legal.call);
    const values = trustedValues(lookahead.options(tally), pot);
    const worth = (action: ActionText) => values.get(action) ?? 0;
    const scale = this.traits.foresight / pot;
    const isPlainCall =
      worth("cc") > Math.min(this.traits.plainCall * pot, PLAIN_RETURN * legal.call);
    const weights = isPlainCall ? without(this.instinct, "f") : this.instinct;
    const best = Math.max(...[...weights.keys()].map(worth));
    return new Map([...weights].map(([a, w]) => [a, w * Math.exp(scale * (worth(a) - best))]));
  }
}

/**
 * Lookahead may hardly talk a bot into a bluff, or out of a close call. Both gains rest on the
 * opponent being just like the model. Taking them every time would leave the bot open to anyone who
 * always calls, or always bets.
 */
function trustedValues(options: readonly Option[], pot: number): Map<ActionText, number> {
  const passive = Math.max(0, ...options.filter((o) => o.action.kind === "cc").map((o) => o.value));
  return new Map(
    options.map(({ action, value, equity }) => {
      const forValue = clamp((equity - BLUFF_EQUITY) / (0.5 - BLUFF_EQUITY), 0, 1);
      const surplus = Math.max(value - passive - MOST_BLUFF_GAIN * pot, 0);
      const doubt = action.kind === "cc" ? clamp(-value, 0, CLOSE_CALL * pot) : 0;
      return [writeAction(action), value - (1 - forValue) * surplus + doubt];
    }),
  );
}

export function pick(strategy: Strategy, seed: number): ActionText {
  let luck = randomFractions(seed, CHOICE_STREAM, 1)[0]!;
  for (const [action, chance] of strategy) {
    luck -= chance;
    if (luck < 0) return action;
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
