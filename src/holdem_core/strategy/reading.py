"""A hand as the whole table reads it: the public state, and every player's range."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from holdem_core.cards.card import Cards
from holdem_core.cards.notation import any_two
from holdem_core.errors import InvalidInput
from holdem_core.rules.action import FOLD, Action
from holdem_core.rules.betting import act, legal_actions
from holdem_core.rules.posting import opening_state
from holdem_core.rules.setup import Setup
from holdem_core.rules.state import State
from holdem_core.rules.streets import advance
from holdem_core.strategy.aggressors import Aggressors
from holdem_core.strategy.model import Model
from holdem_core.strategy.policy import Policy, postflop_policy, preflop_policy
from holdem_core.strategy.ranges import Range
from holdem_core.strategy.styles import Traits

Reads = Sequence[Traits]
"""Whom each player is taken to be."""

# A reading with its policy takes up to 200 KB. Half as many again would spare 1% of the work.
_REMEMBERED = 64


class Reading:
    """No hidden card goes into it, so all bots with the same model and reads can share it."""

    def __init__(
        self,
        model: Model,
        reads: Reads,
        state: State,
        aggressors: Aggressors,
        ranges: tuple[Range, ...],
        unraised: Range | None = None,
    ) -> None:
        self.model, self.reads = model, reads
        self.state, self.aggressors, self.ranges = state, aggressors, ranges
        self.unraised = unraised
        """The range that the street's last bet or raise was made from."""

    @property
    def policy_ranges(self) -> list[Range]:
        """A bet is answered from the range that it came out of, so that no size is misread."""
        return [
            self.unraised if self.unraised and player == self.state.round.aggressor else one
            for player, one in enumerate(self.ranges)
        ]

    @cached_property
    def policy(self) -> Policy:
        """The actor's."""
        if self.state.board:
            return postflop_policy(self.model, self.state, self.aggressors, self.policy_ranges)
        return preflop_policy(self.model, self.state, self.aggressors)

    def narrow(self, before: Range, action: Action, traits: Traits) -> Range:
        """The actor's range after the action. A folded range no longer matters."""
        if action == FOLD:
            return before
        policy = self.policy
        if action.kind == "cbr" and not self.state.board and action not in policy.menu:
            policy = preflop_policy(self.model, self.state, self.aggressors, action.to)
        return policy.narrow(before, action, traits)

    def after(self, action: Action) -> "Reading":
        """Before any cards that follow the action."""
        return _after(self, action)

    def dealt(self, board: Cards) -> "Reading":
        """Moves on to the next street, if the round is over and the board has its cards."""
        if self.state.actor is not None or len(board) == len(self.state.board):
            return self
        return _dealt(self, board[: max(len(self.state.board) + 1, 3)])


def read(model: Model, state: State, reads: Reads | None = None) -> Reading:
    return readings_of(model, state, reads)[-1]


def readings_of(model: Model, state: State, reads: Reads | None = None) -> list[Reading]:
    """Before each action, and now."""
    readings = [opening(model, state.setup, reads).dealt(state.board)]
    for action in state.actions:
        readings.append(readings[-1].after(action).dealt(state.board))
    return readings


def opening(model: Model, setup: Setup, reads: Reads | None = None) -> Reading:
    """With no reads, everyone is a stranger."""
    return _opening(model, setup, tuple(reads or [model.balanced] * len(setup.stacks)))


@lru_cache(maxsize=8)
def _opening(model: Model, setup: Setup, reads: tuple[Traits, ...]) -> Reading:
    state = opening_state(setup)
    if not state.pot:
        raise InvalidInput("there is no blind or ante to play for")
    return Reading(model, reads, state, Aggressors(), (Range(any_two()),) * len(setup.stacks))


@lru_cache(maxsize=_REMEMBERED)
def _after(reading: Reading, action: Action) -> Reading:
    player, state = legal_actions(reading.state).player, act(reading.state, action)
    ranges, aggressors = list(reading.ranges), reading.aggressors.after(player, action)
    ranges[player] = reading.narrow(ranges[player], action, reading.reads[player])
    unraised = reading.ranges[player] if action.to else reading.unraised
    return Reading(reading.model, reading.reads, state, aggressors, tuple(ranges), unraised)


@lru_cache(maxsize=12)
def _dealt(reading: Reading, board: Cards) -> Reading:
    state, aggressors = advance(reading.state, board), reading.aggressors.next_street()
    return Reading(reading.model, reading.reads, state, aggressors, reading.ranges)
