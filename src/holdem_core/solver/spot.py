"""What is to be solved."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from holdem_core.cards.card import Cards
from holdem_core.kernel.rows import Numbers
from holdem_core.rules.action import Action
from holdem_core.rules.setup import Setup, Structure
from holdem_core.rules.state import NOT_ACTED, Round, State

Line = tuple[Action, ...]
"""Actions, counted from a spot's start."""
StreetSizes = tuple[tuple[float, ...], ...]
"""Shares of the pot for a street's first bet, its first raise, and so on. No more are allowed."""


class RiverEstimate(NamedTuple):
    later_pots: float
    """What the very best hand wins from the next best on the river, in pots."""
    limit_bets: float
    """In fixed-limit, about how many bets are at stake there."""


class Sizes(NamedTuple):
    streets: tuple[StreetSizes, ...]
    """From the spot's own street on."""
    committed: float
    """A bet of this share of the stack becomes all-in."""
    river_estimate: RiverEstimate | None = None
    """Stands in for the river, on a turn that has sizes for itself alone."""


class Lock(NamedTuple):
    """The player follows this strategy with this probability, and is otherwise free."""

    probability: float
    strategy: Mapping[Action, Numbers]


class Spot(NamedTuple):
    state: State
    """Board, pot, stacks and structure, with two players left and one of them to act."""
    ranges: tuple[Numbers, Numbers]
    """Out of position first."""
    sizes: Sizes
    line: Line = ()
    """Actions that must be in the tree to the chip, whatever the sizes."""
    locks: Mapping[Line, Lock] = MappingProxyType({})
    """On the first street."""


def street_start(
    board: Cards, pot: int, stack: int, structure: Structure = "no-limit", big_blind: int = 1
) -> State:
    """Two players about to bet on this board, with no hand played to get there."""
    nothing, stacks = (0, 0), (stack, stack)
    setup = Setup(
        structure, stacks, nothing, nothing, nothing, 0, big_blind, big_blind, 2 * big_blind
    )
    waiting, betting = (NOT_ACTED, NOT_ACTED), Round(0, big_blind, 0, 0, None)
    return State(setup, board, (), stacks, nothing, nothing, pot, (0, 1), waiting, betting, 0)
