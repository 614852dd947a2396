"""What everyone at the table can see."""

from typing import Literal, NamedTuple

from holdem_core.cards.card import Cards
from holdem_core.rules.action import Action
from holdem_core.rules.setup import Setup

Street = Literal["preflop", "flop", "turn", "river"]
STREETS: tuple[Street, ...] = ("preflop", "flop", "turn", "river")
FULL_BOARD = 5
NOT_ACTED = -1


class Round(NamedTuple):
    """Where the betting stands on one street."""

    bet: int
    """The amount to match."""
    increment: int
    """The largest bet or raise so far, which the least raise must add."""
    full_bet: int
    """Fixed-limit: the last amount that counted as a bet."""
    bet_count: int
    """Fixed-limit: how many have counted, the big blind included."""
    aggressor: int | None


class State(NamedTuple):
    """A hand without its hidden cards. It follows from its set-up, board and actions."""

    setup: Setup
    board: Cards
    actions: tuple[Action, ...]
    stacks: tuple[int, ...]
    bets: tuple[int, ...]
    """Put in on this street."""
    paid: tuple[int, ...]
    """Put in during the hand, this street included and dead money left out."""
    dead_money: int
    live: tuple[int, ...]
    """The players who have not folded."""
    acted_at: tuple[int, ...]
    """The amount to match just after each player last acted on this street."""
    round: Round
    actor: int | None

    @property
    def street(self) -> int:
        """An index into `STREETS`."""
        return max(len(self.board) - 2, 0)

    @property
    def pot(self) -> int:
        """Everything put in, this street's bets included."""
        return sum(self.paid) + self.dead_money
