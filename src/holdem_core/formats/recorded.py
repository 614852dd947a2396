"""What reading a hand history gives."""

from dataclasses import dataclass
from typing import NamedTuple

from holdem_core.rules.action import Action
from holdem_core.rules.hand import Hand


@dataclass(frozen=True, slots=True)
class RecordedHand(Hand):
    """A hand from a file. Its amounts are whole chips, `chips_per_unit` to the file's unit."""

    id: str = ""
    players: tuple[str, ...] = ()
    chips_per_unit: int = 1

    def in_units(self, chips: int) -> float:
        return in_units(chips, self.chips_per_unit)

    def spell(self, action: Action) -> str:
        """As in PHH, in the file's units."""
        return f"cbr {self.in_units(action.to)}" if action.kind == "cbr" else action.kind


class BadHand(NamedTuple):
    """A hand, or a whole file, that could not be read."""

    id: str
    error: str


def in_units(chips: int, chips_per_unit: int) -> float:
    return chips // chips_per_unit if chips % chips_per_unit == 0 else chips / chips_per_unit
