"""How finely and how long a spot is solved. docs/figures.md has the measurements behind them."""

from typing import NamedTuple

from holdem_core.kernel.solver import Abstraction
from holdem_core.rules.state import STREETS
from holdem_core.solver.spot import Spot
from holdem_core.solver.tree import tree_of


class Method(NamedTuple):
    abstraction: Abstraction | None
    iterations: int
    error: float = 0.0
    """The abstraction's measured mean error in an action's loss, as a share of the pot."""


# From fine to coarse, each with the most work that it takes on: the tree's nodes times the turns.
_FLOPS = (
    (7_000, Method(Abstraction(128, 8, 32), 100, 0.01)),
    (12_000, Method(Abstraction(96, 8, 24), 100, 0.01)),
)
_LARGE_FLOP = Method(Abstraction(64, 4, 16), 100, 0.012)
_FAST = {"turn": Method(Abstraction(160, 32, 32), 100, 0.01), "river": Method(None, 120)}
_QUICK = {
    "flop": Method(Abstraction(32, 4, 8), 60, 0.02),
    "turn": Method(Abstraction(96, 12, 16), 70, 0.015),
    "river": Method(None, 80),
}
_PLAYING = {
    "flop": Method(Abstraction(32, 4, 8), 70),
    "turn": Method(Abstraction(96, 12, 16), 100),
    "river": Method(None, 150),
}


def fast_method(spot: Spot, *, is_small: bool = False) -> Method:
    """The finest that takes a second or two in a page. `is_small` is for a device's memory."""
    street, board = STREETS[spot.state.street], spot.state.board
    if street != "flop":
        return _FAST[street]
    # Turns of one rank are solved as one, but for those that bring a third card of a suit.
    turns = 13 if len({card.suit for card in board}) == len(board) else 24
    work = turns * len(tree_of(spot).nodes)
    return next((method for most, method in _FLOPS if work <= most and not is_small), _LARGE_FLOP)


def quick_method(spot: Spot) -> Method:
    """For earlier streets, and for grading in bulk."""
    return _QUICK[STREETS[spot.state.street]]


def playing_method(spot: Spot) -> Method:
    """For an expert, who needs a settled strategy more than exact values."""
    return _PLAYING[STREETS[spot.state.street]]
