"""How a bot thinks.

1. It reads the hand: every public action has narrowed its player's range.
2. The policy, leaning with the bot's style and difficulty, gives a strategy for its own holding.
3. Lookahead values each plausible action against the opponents' ranges.
4. The strategy tilts towards the actions that are worth more, and the seed picks one.

With two players left on a late street, an expert solves the spot in place of steps 2 to 4.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import exp

from holdem_core.arguments import require_kind, whole_number
from holdem_core.bots.expert import is_solved, solved_chances
from holdem_core.cards.notation import holding_index
from holdem_core.kernel.board import ranked_board
from holdem_core.kernel.evaluator import evaluate
from holdem_core.kernel.generator import random_fractions
from holdem_core.kernel.matchup import WHOLE, Part
from holdem_core.rules.action import CALL, FOLD, Action
from holdem_core.rules.betting import act
from holdem_core.rules.observation import Observation
from holdem_core.rules.pots import winnable
from holdem_core.rules.sizes import effective_all_in
from holdem_core.rules.state import FULL_BOARD
from holdem_core.strategy.lookahead import ActionValue, Lookahead, beliefs_of
from holdem_core.strategy.model import Model, shipped_model
from holdem_core.strategy.parameters import BotParameters
from holdem_core.strategy.price import ramp
from holdem_core.strategy.reading import Reads, read
from holdem_core.strategy.styles import Traits

Strategy = dict[Action, float]

# Sampling uses the streams from 0 up.
_CHOICE_STREAM = 0xFFFFFFFF


@dataclass(frozen=True)
class Bot:
    """An opponent with a fixed style, playing at some difficulty."""

    style: str = "balanced"
    difficulty: str = "hard"
    model: Model | None = field(default=None, repr=False, kw_only=True)
    """A candidate, to play in place of the shipped model."""

    def __post_init__(self) -> None:
        require_kind("the style", self.style, str, "text such as 'balanced'")
        require_kind("the difficulty", self.difficulty, str, "text such as 'hard'")
        self._model.traits(self.style, self.difficulty)

    @property
    def _model(self) -> Model:
        return self.model or shipped_model()

    def act(self, observation: Observation, seed: int) -> Action:
        """The same observation and seed always give the same action."""
        return pick(self.strategy(observation, seed), seed)

    def strategy(self, observation: Observation, seed: int = 0) -> Strategy:
        """The chance of each action that the bot might take."""
        require_kind("the observation", observation, Observation, "from `hand.observation()`")
        seed = whole_number("a seed", seed)
        decision = BotDecision(
            self._model, observation, self._model.traits(self.style, self.difficulty)
        )
        return decision.strategy(decision.tally(seed))


class BotDecision:
    """One decision. Its sampling can be shared out in parts."""

    def __init__(
        self, model: Model, seen: Observation, traits: Traits, reads: Reads | None = None
    ) -> None:
        self._holding = holding_index(*seen.known_cards())
        self._seen, self._traits = seen, traits
        self._reading = reading = read(model, seen.state, reads)
        self._tuned = model.parameters.bot
        self.lookahead = None
        if is_solved(seen.state, traits):
            return
        self._prior = _playing_the_nuts(seen, reading.policy.chances(traits, self._holding))
        if seen.board or _is_facing_all_in(seen):
            self._prior = {
                action: max(chance, self._tuned.plausible)
                for action, chance in self._prior.items()
                if chance >= self._tuned.plausible or action in (FOLD, CALL)
            }
            if len(self._prior) > 1:
                actions = [action for action in self._prior if action != FOLD]
                self.lookahead = Lookahead(beliefs_of(reading), seen.cards, actions)

    def tally(self, seed: int, part: Part = WHOLE) -> list[int]:
        return self.lookahead.tally(self._traits.trials, seed, part) if self.lookahead else []

    def strategy(self, tally: Sequence[int]) -> Strategy:
        if is_solved(self._seen.state, self._traits):
            solved = solved_chances(self._reading, self._traits, self._holding)
            weights = _playing_the_nuts(self._seen, solved)
        else:
            weights = self._prior
        if self.lookahead:
            player, call, _ = self._seen.legal
            pot = winnable(self._seen.state, player, call)
            values = _cautious_values(self._tuned, self.lookahead.values(tally), pot)
            plain_gain = min(self._traits.plain_call * pot, self._tuned.plain_return * call)
            if values.get(CALL, 0.0) > plain_gain:
                weights = _without(weights, FOLD)
            scale = self._traits.ev_weight / pot
            best = max([values.get(action, 0.0) for action in weights])
            weights = {a: w * exp(scale * (values.get(a, 0.0) - best)) for a, w in weights.items()}
        least = self._traits.least_chance * sum(weights.values())
        kept = {action: weight for action, weight in weights.items() if weight >= least}
        total = sum(kept.values())
        return {action: weight / total for action, weight in kept.items()}


def _cautious_values(
    tuned: BotParameters, options: Sequence[ActionValue], pot: int
) -> dict[Action, float]:
    """Lookahead may hardly talk a bot into a bluff, or out of a close call.

    Both gains rest on the opponent being just like the model. Taking them every time would leave
    the bot open to anyone who always calls, or always bets.
    """
    passive = max([0.0, *[option.value for option in options if option.action == CALL]])
    values = {}
    for option in options:
        for_value = ramp(option.equity, tuned.bluff_equity, 0.5)
        surplus = max(option.value - passive - tuned.most_bluff_gain * pot, 0.0)
        loss = max(-option.value, 0.0) if option.action == CALL else 0.0
        doubt = min(loss, tuned.close_call * pot)
        values[option.action] = option.value - (1 - for_value) * surplus + doubt
    return values


def pick(strategy: Strategy, seed: int) -> Action:
    (roll,) = random_fractions(seed, _CHOICE_STREAM, 1)
    for action, chance in strategy.items():
        roll -= chance
        if roll < 0:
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
