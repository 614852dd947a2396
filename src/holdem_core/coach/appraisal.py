"""What the coach is asked, and what it finds each action to be worth."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from holdem_core.cards.notation import HOLDINGS, holding_index
from holdem_core.coach.beliefs import Step
from holdem_core.kernel.rows import Numbers, zeros
from holdem_core.rules.action import FOLD, Action
from holdem_core.rules.observation import Observation
from holdem_core.rules.pots import winnable
from holdem_core.rules.prizes import Prizes, prizes_at_stake
from holdem_core.rules.rake import Rake
from holdem_core.rules.sizes import effective_all_in
from holdem_core.solver.methods import Method, quick_method
from holdem_core.solver.payoffs import CHIPS, Payoff, payoff_of
from holdem_core.solver.spot import Spot
from holdem_core.strategy.model import Model
from holdem_core.strategy.ranges import Range
from holdem_core.strategy.reading import Reads


class Question(NamedTuple):
    model: Model
    seen: Observation
    taken: Action | None = None
    """With none, the advised action is reviewed: a hint."""
    reads: Reads | None = None
    """With none, everyone is a stranger."""
    rake: Rake = CHIPS
    method_for: Callable[[Spot], Method] = quick_method
    """For the present street, after the flop with two players left."""
    sharpens: bool = True
    """Whether a quick solve that leaves the grade in doubt is followed by a fine one."""

    @property
    def prizes(self) -> Prizes | None:
        return prizes_at_stake(self.seen.state.setup)

    @property
    def payoff(self) -> Payoff:
        return payoff_of(self.seen.state.setup, self.rake)

    @property
    def holding(self) -> int:
        return holding_index(*self.seen.known_cards())

    @property
    def pot(self) -> int:
        """What the player can win of the chips that are in now."""
        player, call, _ = self.seen.legal
        return winnable(self.seen.state, player, call) - call

    def pot_when_called(self, action: Action) -> int:
        """With the action's chips in it, and one opponent's call of a raise."""
        state, (player, call, _) = self.seen.state, self.seen.legal
        added = min(action.to, effective_all_in(state, player)) - state.round.bet
        return self.pot if action == FOLD else self.pot + call + 2 * max(added, 0)

    def error_in(self, value: float, share: float) -> float:
        """A method's error is a share of the pot, or of a value that is larger than the pot."""
        return share * max(self.pot, abs(value))


class ResponseRows(NamedTuple):
    """How often each of an opponent's holdings meets an action in these ways. The rest call."""

    folds: Numbers
    raises: Numbers


class Option(NamedTuple):
    action: Action
    value: float
    """Above folding now. In chips, or for prizes in chips of average worth."""
    error: float
    strategy: Numbers
    """How often each of the player's holdings takes it."""
    responses: Mapping[int, ResponseRows]
    """For a bet or raise: by opponent, if those before them fold."""
    shared_error: float = 0.0
    """The part of the error that moves the other options' values the same way."""
    chips_won: float = 0.0
    """Where `value` is for prizes: the chips that it wins, above folding now."""


class Appraisal(NamedTuple):
    """The options against one kind of opponent: sound ones, or the characters at the table."""

    options: list[Option]
    """Folding, checking or calling, then bets from small to large."""
    steps: Mapping[int, list[Step]]
    """For each player still in, the range after each of their actions."""
    method: Literal["solver", "lookahead"]
    exploitability: float | None = None
    """As a share of the pot."""

    @property
    def actions(self) -> list[Action]:
        return [option.action for option in self.options]

    def range_of(self, player: int) -> Range:
        return self.steps[player][-1].range


NEEDLESS_FOLD = Option(FOLD, 0.0, 0.0, zeros(HOLDINGS), {})
"""No solve has a fold where checking is free, but a player may make one."""
