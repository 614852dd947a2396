"""How a bot thinks.

1. It reads the hand: every public action has narrowed its player's range.
2. The policy, leaning with the bot's style and difficulty, gives a strategy for its own holding.
3. Lookahead values each plausible action against the opponents' ranges.
4. The strategy tilts towards the actions that are worth more, and the seed picks one.

With two players left on a late street, an expert solves the spot in place of steps 2 to 4.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp

from holdem_core.arguments import require_kind, whole_number
from holdem_core.bots.expert import is_solved, solved_chances
from holdem_core.cards.notation import holding_index
from holdem_core.kernel.evaluator import evaluate
from holdem_core.kernel.generator import random_fractions
from holdem_core.kernel.matchup import WHOLE, Part
from holdem_core.rules.action import CALL, FOLD, Action
from holdem_core.rules.betting import act
from holdem_core.rules.observation import Observation
from holdem_core.rules.pots import winnable
from holdem_core.rules.state import FULL_BOARD
from holdem_core.strategy.lookahead import Lookahead, Option
from holdem_core.strategy.ranges import ranked_board
from holdem_core.strategy.reading import read
from holdem_core.strategy.sizing import effective_all_in
from holdem_core.strategy.styles import Traits, traits_of

Strategy = dict[Action, float]

# Sampling uses the streams from 0 up.
_CHOICE_STREAM = 0xFFFFFFFF
# A raise that the policy makes less often than this is not looked into. Folding and calling always
# get at least this much of a hearing.
_PLAUSIBLE = 0.01
# A bet with less equity than this when called is a pure bluff, and may gain this share of the pot.
_BLUFF_EQUITY, _MOST_BLUFF_GAIN = 0.35, 0.02
# A call that seems to lose less than this share of the pot is left to the policy.
_CLOSE_CALL = 0.12
# Nobody folds where a call gains this many times its cost.
_PLAIN_RETURN = 2.0


@dataclass(frozen=True)
class Bot:
    """An opponent with a fixed style, playing at some difficulty."""

    style: str = "balanced"
    difficulty: str = "hard"

    def __post_init__(self) -> None:
        require_kind("the style", self.style, str, "text such as 'balanced'")
        require_kind("the difficulty", self.difficulty, str, "text such as 'hard'")
        traits_of(self.style, self.difficulty)

    def act(self, observation: Observation, seed: int) -> Action:
        """The same observation and seed always give the same action."""
        return pick(self.strategy(observation, seed), seed)

    def strategy(self, observation: Observation, seed: int = 0) -> Strategy:
        """The chance of each action that the bot might take."""
        require_kind("the observation", observation, Observation, "from `hand.observation()`")
        seed = whole_number("a seed", seed)
        thought = Thought(observation, traits_of(self.style, self.difficulty))
        return thought.strategy(thought.tally(seed))


class Thought:
    """One decision. Its sampling can be shared out in parts."""

    def __init__(self, seen: Observation, traits: Traits) -> None:
        self._holding = holding_index(*seen.known_cards())
        self._seen, self._traits = seen, traits
        self.lookahead = None
        if is_solved(seen.state, traits):
            return
        reading = read(seen.state)
        self.instinct = _playing_the_nuts(seen, reading.policy.chances(traits, self._holding))
        if seen.board or _is_facing_all_in(seen):
            self.instinct = {
                action: max(chance, _PLAUSIBLE)
                for action, chance in self.instinct.items()
                if chance >= _PLAUSIBLE or action in (FOLD, CALL)
            }
            if len(self.instinct) > 1:
                actions = [action for action in self.instinct if action != FOLD]
                self.lookahead = Lookahead(reading, seen.cards, actions)

    def tally(self, seed: int, part: Part = WHOLE) -> list[int]:
        return self.lookahead.tally(self._traits.trials, seed, part) if self.lookahead else []

    def strategy(self, tally: Sequence[int]) -> Strategy:
        if is_solved(self._seen.state, self._traits):
            solved = solved_chances(self._seen.state, self._traits, self._holding)
            weights = _playing_the_nuts(self._seen, solved)
        else:
            weights = self.instinct
        if self.lookahead:
            player, call, _ = self._seen.legal
            pot = winnable(self._seen.state, player, call)
            values = _trusted_values(self.lookahead.options(tally), pot)
            if values.get(CALL, 0.0) > min(self._traits.plain_call * pot, _PLAIN_RETURN * call):
                weights = _without(weights, FOLD)
            scale = self._traits.foresight / pot
            best = max([values.get(action, 0.0) for action in weights])
            weights = {a: w * exp(scale * (values.get(a, 0.0) - best)) for a, w in weights.items()}
        least = self._traits.least_chance * sum(weights.values())
        kept = {action: weight for action, weight in weights.items() if weight >= least}
        total = sum(kept.values())
        return {action: weight / total for action, weight in kept.items()}


def _trusted_values(options: Sequence[Option], pot: int) -> dict[Action, float]:
    """Lookahead may hardly talk a bot into a bluff, or out of a close call.

    Both gains rest on the opponent being just like the model. Taking them every time would leave
    the bot open to anyone who always calls, or always bets.
    """
    passive = max([0.0, *[option.value for option in options if option.action == CALL]])
    values = {}
    for option in options:
        for_value = min(max((option.equity - _BLUFF_EQUITY) / (0.5 - _BLUFF_EQUITY), 0.0), 1.0)
        surplus = max(option.value - passive - _MOST_BLUFF_GAIN * pot, 0.0)
        doubt = min(max(-option.value, 0.0), _CLOSE_CALL * pot) if option.action == CALL else 0.0
        values[option.action] = option.value - (1 - for_value) * surplus + doubt
    return values


def pick(strategy: Strategy, seed: int) -> Action:
    (luck,) = random_fractions(seed, _CHOICE_STREAM, 1)
    for action, chance in strategy.items():
        luck -= chance
        if luck < 0:
            return action
    return next(reversed(strategy))


def _is_facing_all_in(seen: Observation) -> bool:
    """Before the flop the solved tables know better, except here, where lookahead is exact."""
    player, call, _ = seen.legal
    return call > 0 and seen.state.round.bet >= effective_all_in(seen.state, player)


def _playing_the_nuts(seen: Observation, weights: Strategy) -> Strategy:
    """On the river they are never folded, nor shown down when one more raise was on offer."""
    board, holding = seen.board, holding_index(*seen.cards)
    if len(board) < FULL_BOARD or not ranked_board(board).is_unbeaten(holding):
        return weights
    weights = _without(weights, FOLD)
    is_last_word = act(seen.state, CALL).actor is None
    is_own = evaluate(seen.cards + board) > evaluate(board)
    return _without(weights, CALL) if is_last_word and is_own else weights


def _without(weights: Strategy, unwanted: Action) -> Strategy:
    """The other actions take up its share, if there are any."""
    others = {action: weight for action, weight in weights.items() if action != unwanted}
    total = sum(others.values())
    return {action: weight / total for action, weight in others.items()} if total else weights
