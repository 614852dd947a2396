"""The 169 classes of starting hand. That of ranks a and b is a * 13 + b, with a > b if suited."""

from array import array
from collections.abc import Sequence

from holdem_core.cards.card import RANKS, Cards
from holdem_core.cards.notation import HOLES

CLASS_NAMES = [
    RANKS[max(a, b)] + RANKS[min(a, b)] + ("s" if a > b else "o" if a < b else "")
    for a in range(len(RANKS))
    for b in range(len(RANKS))
]
CLASSES = len(CLASS_NAMES)
CLASS_HOLDINGS = [{"s": 4, "o": 12}.get(name[-1], 6) for name in CLASS_NAMES]
"""How many holdings each has."""


def class_of(cards: Cards) -> int:
    low, high = sorted(cards)
    a, b = (high, low) if high.suit == low.suit else (low, high)
    return a.rank * len(RANKS) + b.rank


_CLASS_OF_HOLDING = [class_of(hole) for hole in HOLES]
_HOLDING_OF_CLASS = [_CLASS_OF_HOLDING.index(number) for number in range(CLASSES)]


def holding_row(by_class: Sequence[float]) -> "array[float]":
    return array("d", map(by_class.__getitem__, _CLASS_OF_HOLDING))


def class_row(by_holding: Sequence[float]) -> "array[float]":
    """For a row in which suits do not matter."""
    return array("d", map(by_holding.__getitem__, _HOLDING_OF_CLASS))
