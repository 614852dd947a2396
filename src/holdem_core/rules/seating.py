"""The button and the blinds between hands, and the names of the positions."""

from collections.abc import Sequence
from typing import NamedTuple

from holdem_core.errors import InvalidInput
from holdem_core.rules.setup import Setup, require_player_count

_LATE_POSITIONS = ("LJ", "HJ", "CO", "BTN")


class Seating(NamedTuple):
    """Seats count clockwise. The button's seat and the small blind's may be empty."""

    button: int
    small: int
    big: int
    order: tuple[int, ...]
    """The seat of each player, from the button's left."""

    @property
    def is_small_blind_dead(self) -> bool:
        return self.small not in self.order


def first_seating(occupied: Sequence[int], button: int) -> Seating:
    require_player_count(len(occupied))
    if button not in occupied:
        raise InvalidInput(f"the first button must be on an occupied seat, not seat {button}")
    order = _clockwise_after(button, occupied)
    small, big = (button, order[0]) if len(order) == 2 else order[:2]
    return Seating(button, small, big, order)


def next_seating(occupied: Sequence[int], last: Seating) -> Seating:
    """The big blind moves to the next player; the small blind and the button follow it."""
    require_player_count(len(occupied))
    big, *others = _clockwise_after(last.big, occupied)
    if len(others) == 1:
        return Seating(others[0], others[0], big, (big, others[0]))
    button, small = last.small, last.big
    order = _clockwise_after(button, occupied)
    if order[0] != (small if small in occupied else big) or button == big:
        # A newcomer sits between the button and the blinds, so the button goes past them.
        button = [seat for seat in others if seat != small][-1]
        order = _clockwise_after(button, occupied)
    return Seating(button, small, big, order)


def position_names(setup: Setup) -> list[str]:
    players = len(setup.stacks)
    if players == 2:
        return ["BB", "BTN"]
    blinds = ["SB", "BB"][1 - setup.big_blind_player :]
    rest = players - len(blinds)
    late = _LATE_POSITIONS[-rest:] if rest <= 2 else _LATE_POSITIONS[-(rest - 1) :]
    early = [f"UTG+{place}" if place else "UTG" for place in range(rest - len(late))]
    return [*blinds, *early, *late]


def _clockwise_after(seat: int, occupied: Sequence[int]) -> tuple[int, ...]:
    return tuple(sorted(occupied, key=lambda other: (other <= seat, other)))
