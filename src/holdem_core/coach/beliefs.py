"""What the coach takes each opponent to hold, and how it expects them to answer."""

from collections.abc import Sequence
from typing import NamedTuple

from holdem_core.cards.notation import any_two
from holdem_core.errors import InvalidInput
from holdem_core.kernel import rows
from holdem_core.rules.moves import Move, move_of
from holdem_core.rules.state import State
from holdem_core.strategy.ranges import Range
from holdem_core.strategy.reading import Reading, opening
from holdem_core.strategy.styles import BALANCED, Curve, Traits, added

Reads = Sequence[Traits]
"""By player: their known traits, or `BALANCED`."""


class Slant(NamedTuple):
    weights: Curve
    """What each holding's weight is multiplied by, by its strength."""
    stubbornness: float
    """Log-odds added to not folding."""


TIGHTER = Slant((0.35, 0.45, 0.65, 1.3), -0.35)
LOOSER = Slant((2.2, 1.9, 1.5, 0.9), 0.35)


class Step(NamedTuple):
    street: int
    move: Move | None
    range: Range


class Beliefs(NamedTuple):
    reading: Reading
    traits: Reads
    ranges: Sequence[Range]

    def slanted(self, slant: Slant) -> "Beliefs":
        """The same opponents, were they tighter or looser than they are taken to be."""
        strength = self.reading.policy.strength
        ranges = [
            Range(rows.narrow(one.weights, any_two(), slant.weights, strength, 0.0))
            if player in self.reading.state.live
            else one
            for player, one in enumerate(self.ranges)
        ]
        return Beliefs(self.reading, [_slanted(one, slant) for one in self.traits], ranges)


def _slanted(traits: Traits, slant: Slant) -> Traits:
    shift, leanings = (slant.stubbornness,) * rows.KNOTS, traits.leanings
    changed = {name: added(getattr(leanings, name), shift) for name in ("enter", "defend", "stay")}
    return traits._replace(leanings=leanings._replace(**changed))


def follow(state: State, reads: Reads | None) -> tuple[Beliefs, list[list[Step]]]:
    """The beliefs now, and each player's range after each of their actions."""
    traits = reads or [BALANCED] * len(state.stacks)
    if len(traits) != len(state.stacks):
        raise InvalidInput("there must be one read for each player")
    reading = opening(state.setup)
    steps = [[Step(0, None, first)] for first in reading.ranges]
    for action in state.actions:
        move, after = move_of(reading.state, action), reading.after(action)
        player = move.player
        narrowed = after.ranges[player]
        if traits[player] != BALANCED:
            narrowed = reading.narrow(steps[player][-1].range, action, traits[player])
        steps[player].append(Step(reading.state.street, move, narrowed))
        reading = after.dealt(state.board)
    return Beliefs(reading, traits, [own[-1].range for own in steps]), steps
