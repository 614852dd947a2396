"""What is to be solved before the flop."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple, Protocol

from holdem_core.kernel.preflop import Realisation
from holdem_core.kernel.rows import Numbers
from holdem_core.rules.betting import Legal
from holdem_core.rules.state import State
from holdem_core.solver.payoffs import CHIPS, Payoff
from holdem_core.solver.spot import Line, Lock


class RaiseSizes(Protocol):
    def __call__(self, state: State, legal: Legal, raises: int, /) -> tuple[int | None, int | None]:
        """The ordinary raise and the all-in, where each is on offer after this many raises."""


class PreflopSpot(NamedTuple):
    state: State
    """Any point before the flop with a player to act."""
    sizes: RaiseSizes
    realisation: Realisation
    """What stands in for the betting after the flop."""
    ranges: Mapping[int, Numbers] = MappingProxyType({})
    """By player. The others have any two cards."""
    line: Line = ()
    """Actions that must be in the tree to the chip, whatever the sizes."""
    locks: Mapping[Line, Lock] = MappingProxyType({})
    payoff: Payoff = CHIPS
    stops_at_fold: bool = False
    """Leaves out what follows if the first player folds, which for chips cannot matter to them."""
    keeps_usual_size: bool = False
    """A raise in `line` stands beside the ordinary one, and not in its place."""
    blinds_limp: bool = True
    """Whether a blind may limp first in. Nobody else ever does."""
