/** How a bot thinks: sampled equity against the price. */

import TRAITS from "../../src/holdem_core/ai/traits.json";
import type { Difficulty, Style } from "../../workers/protocol";
import { range } from "../builtins";
import { anyTwo, only } from "../cards/notation";
import { InvalidInput } from "../errors";
import { randomFractions } from "../kernel/generator";
import { Matchup, WHOLE } from "../kernel/matchup";
import { type Action, CALL, FOLD, raiseTo } from "../rules/action";
import type { Observation } from "../rules/observation";
import { priceOfCall } from "../rules/pots";
import { potOf } from "../rules/state";

const CHOICE_STREAM = 0xffffffff;
const MOST_RIVALS = 2;
const CALL_MARGIN = 0.08;
const VALUE_MARGIN = 0.1;
const BLUFF_SHARE = 0.2;

export class Bot {
  constructor(
    readonly style: Style,
    readonly difficulty: Difficulty,
  ) {
    for (const [what, name, known] of [
      ["style", style, Object.keys(TRAITS.styles)],
      ["difficulty", difficulty, Object.keys(TRAITS.trials)],
    ] as const) {
      if (!known.includes(name)) {
        throw new InvalidInput(`'${name}' is not a ${what}: choose from ${known.join(", ")}`);
      }
    }
  }

  tally(seen: Observation, seed: number, part = WHOLE): number[] {
    return matchupOf(seen).sample(TRAITS.trials[this.difficulty], seed, part);
  }

  choose(seen: Observation, seed: number, tally: readonly number[]): Action {
    const style = TRAITS.styles[this.style];
    const matchup = matchupOf(seen);
    const { state, legal } = seen;
    const price = priceOfCall(state, legal.player, legal.call);
    const strength = matchup.estimate(tally).equity[0]! + style.looseness;
    const luck = randomFractions(seed, CHOICE_STREAM, 1)[0]!;
    const betsFaced = state.round.betCount;
    const isStrong = strength > 1 / matchup.players + VALUE_MARGIN * Math.max(betsFaced, 1);
    const urge = isStrong ? 1 : legal.call ? 0 : BLUFF_SHARE;
    if (legal.raiseTo && luck < urge * style.aggression) {
      const size = state.round.bet + Math.floor(((potOf(state) + legal.call) * 2) / 3);
      return raiseTo(Math.min(Math.max(size, legal.raiseTo[0]), legal.raiseTo[1]));
    }
    const isPricedIn = strength > price + CALL_MARGIN * (betsFaced - (state.board.length ? 0 : 1));
    return !legal.call || isStrong || isPricedIn ? CALL : FOLD;
  }
}

function matchupOf({ cards, state, legal }: Observation): Matchup {
  if (cards.length !== 2) throw new InvalidInput(`p${legal.player + 1}'s cards are not known`);
  const rivals = Math.min(state.live.length - 1, MOST_RIVALS);
  return new Matchup([only(cards[0]!, cards[1]!), ...range(rivals).map(anyTwo)], state.board);
}
