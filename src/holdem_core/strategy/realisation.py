"""What the betting still to come is worth, beyond plain equity."""

from math import log

# As shares of the pot, with deep stacks on the flop.
_NUTS_PREMIUM = 1.0
_MIDDLING_COST = 0.3
_POSITION = 0.22
_BY_STREET = (1.0, 1.0, 0.7, 0.0)
_DEEP_STACK_TO_POT = 6


def future_share(
    equity: float, nut_chance: float, street: int, stack_to_pot: float, *, in_position: bool
) -> float:
    """Hands that end near the nuts win more than the pot. Middling ones get pushed off theirs."""
    depth = _BY_STREET[street] * min(log(1 + stack_to_pot) / log(1 + _DEEP_STACK_TO_POT), 1.0)
    seat = _POSITION if in_position else -_POSITION
    return depth * (_NUTS_PREMIUM * nut_chance + (seat - _MIDDLING_COST) * equity * (1 - equity))
