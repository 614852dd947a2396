"""How a bot thinks.

1. It reads the hand: every public action has narrowed its player's range.
2. The policy, leaning with the bot's style and difficulty, gives a strategy for every holding.
3. Where the policy had no solve to learn from, lookahead values each action for the bot's own
   holding, and the strategy tilts towards those that are worth more.
4. The seed picks an action.

An expert solves in place of steps 2 and 3: before the flop, and after it with two players left.
For prizes a hard bot does too, though after the flop only where an all-in is at stake.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import exp

from holdem_core.arguments import require_kind, whole_number
from holdem_core.cards.notation import holding_index
from holdem_core.kernel.generator import random_fractions
from holdem_core.kernel.matchup import WHOLE, Part
from holdem_core.rules.action import CALL, FOLD, Action
from holdem_core.rules.betting import actor_of, legal_actions
from holdem_core.rules.observation import Observation
from holdem_core.rules.pots import winnable
from holdem_core.rules.prizes import prizes_at_stake
from holdem_core.rules.sizes import effective_all_in
from holdem_core.rules.state import State
from holdem_core.strategy.lookahead import Lookahead, beliefs_of
from holdem_core.strategy.model import Model, shipped_model
from holdem_core.strategy.policy import RangeStrategy
from holdem_core.strategy.reading import read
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

    def __init__(self, model: Model, seen: Observation, traits: Traits) -> None:
        self._holding = holding_index(*seen.known_cards())
        self._model, self._seen, self._traits = model, seen, traits
        self._lookahead = None
        if looks_ahead(model, seen.state, traits):
            self._prior = self._chances()
            # Lookahead may always put the policy right between folding and going on.
            for action in (FOLD, CALL) if seen.legal.call else ():
                self._prior.setdefault(action, model.parameters.lookahead.doubt)
            actions = [action for action in self._prior if action != FOLD]
            self._beliefs = beliefs_of(read(model, seen.state))
            self._lookahead = Lookahead(self._beliefs, seen.cards, actions)

    def tally(self, seed: int, part: Part = WHOLE) -> list[int]:
        return self._lookahead.tally(self._traits.trials, seed, part) if self._lookahead else []

    def strategy(self, tally: Sequence[int]) -> Strategy:
        if not self._lookahead:
            return self._chances()
        state, (player, call, _) = self._seen.state, self._seen.legal
        values = {FOLD: 0.0} | {one.action: one.value for one in self._lookahead.values(tally)}
        prior = self._prior
        if self._traits.plays_for_prizes and (prizes := prizes_at_stake(state.setup)):
            from holdem_core.strategy.prize_lookahead import values_in_prizes

            values = values_in_prizes(self._beliefs, self._seen.cards, prizes, values)
            prior = _with_all_ins_by_value(state, prior, values)
        scale = self._traits.ev_weight / winnable(state, player, call)
        best = max([values[action] for action in prior])
        weights = {a: w * exp(scale * (values[a] - best)) for a, w in prior.items()}
        least = self._traits.least_chances[bool(state.board)] * sum(weights.values())
        kept = {action: weight for action, weight in weights.items() if weight >= least}
        total = sum(kept.values())
        return {action: weight / total for action, weight in kept.items()}

    def _chances(self) -> Strategy:
        table = range_strategy(self._model, self._seen.state, self._traits)
        return {action: row[self._holding] for action, row in table.items() if row[self._holding]}


def _with_all_ins_by_value(
    state: State, prior: Strategy, values: Mapping[Action, float]
) -> Strategy:
    """The policy learnt its all-ins for chips, so it has no say in those for prizes."""
    all_in, best = effective_all_in(state, actor_of(state)), max(prior, key=values.__getitem__)
    if state.round.bet >= all_in:
        return {best: 1.0}
    return {a: chance for a, chance in prior.items() if a.to < all_in or a == best}


def range_strategy(model: Model, state: State, traits: Traits) -> RangeStrategy:
    """Before any lookahead."""
    if is_solved(model, state, traits):
        from holdem_core.bots.expert import solved_strategy

        return solved_strategy(model, state, traits)
    return read(model, state).policy.strategy(traits)


def is_solved(model: Model, state: State, traits: Traits) -> bool:
    if state.board and len(state.live) > 2:
        return False
    if traits.solves or not (traits.plays_for_prizes and prizes_at_stake(state.setup)):
        return traits.solves
    if not state.board:
        return True
    offers = [action.to for action in read(model, state).policy.menu if action]
    return max(state.round.bet, *offers) >= effective_all_in(state, actor_of(state))


def looks_ahead(model: Model, state: State, traits: Traits) -> bool:
    """In a pot of three or more, and against an all-in before the flop, where it is exact."""
    if is_solved(model, state, traits):
        return False
    if state.board:
        return len(state.live) > 2
    player, call, _ = legal_actions(state)
    return call > 0 and state.round.bet >= effective_all_in(state, player)


def pick(strategy: Strategy, seed: int) -> Action:
    (roll,) = random_fractions(seed, _CHOICE_STREAM, 1)
    for action, chance in strategy.items():
        roll -= chance
        if roll < 0:
            return action
    return next(reversed(strategy))
