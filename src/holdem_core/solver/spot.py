"""What is to be solved."""

from array import array
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import accumulate
from operator import add, mul
from types import MappingProxyType
from typing import NamedTuple

from holdem_core.cards.card import Cards
from holdem_core.cards.notation import HOLES
from holdem_core.kernel.rows import Numbers
from holdem_core.rules.action import Action
from holdem_core.rules.setup import Setup, Structure
from holdem_core.rules.state import NOT_ACTED, Round, State
from holdem_core.solver.payoffs import CHIPS, Payoff

Line = tuple[Action, ...]
"""Actions, counted from a spot's start."""
StreetSizes = tuple[tuple[float, ...], ...]
"""Shares of the pot for a street's first bet, its first raise, and so on. No more are allowed."""
Sizes = tuple[StreetSizes, ...]
"""From the spot's own street to the river."""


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
    payoff: Payoff = CHIPS


def without_rare_holdings(weights: Numbers, board: Cards, share: float = 0.005) -> Numbers:
    """Leaves out the least likely, up to this share of the range, which speeds a solve up."""
    possible = list(map(mul, weights, map(set(board).isdisjoint, HOLES)))
    rising, spare = sorted(possible), share * sum(possible)
    least = next(w for w, total in zip(rising, accumulate(rising), strict=True) if total > spare)
    return array("d", [weight if weight >= least else 0.0 for weight in possible])


def with_one_later_raise(sizes: Sizes) -> Sizes:
    """Re-raises on later streets are a third of a flop's tree, and hardly change its values."""
    return (sizes[0], *[street[:2] for street in sizes[1:]])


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


def in_tournament(start: State, prizes: Sequence[float], elsewhere: Sequence[int]) -> State:
    """`elsewhere` has the chips that the two hold beyond their stacks, then the others' stacks."""
    stacks = tuple(map(add, elsewhere, (*start.stacks, *[0] * len(elsewhere))))
    nothing, half = (0,) * len(stacks), start.pot // 2
    began = (stacks[0] + half, stacks[1] + start.pot - half, *stacks[2:])
    setup = replace(
        start.setup, stacks=began, blinds=nothing, posts=nothing, antes=nothing, prizes=(*prizes,)
    )
    waiting = (NOT_ACTED,) * len(stacks)
    return start._replace(setup=setup, stacks=stacks, bets=nothing, paid=nothing, acted_at=waiting)
