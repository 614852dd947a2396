"""The value of a poker hand."""

from collections.abc import Sequence

from holdem_core.cards.card import Card
from holdem_core.errors import InvalidInput
from holdem_core.kernel.library import ffi, lib

CATEGORY_SHIFT: int = lib.HOLDEM_CATEGORY_SHIFT
HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH = range(9)
_MOST_CARDS = 7


def card_bytes(cards: Sequence[int]) -> bytes:
    """Cards as C takes them."""
    if len(set(cards)) < len(cards) or not all(0 <= card < lib.HOLDEM_CARDS for card in cards):
        raise InvalidInput("cards must be distinct and from one deck")
    return bytes(cards)


def evaluate(cards: Sequence[Card]) -> int:
    """The value of the best hand among up to seven cards. Higher wins."""
    if len(cards) > _MOST_CARDS:
        raise InvalidInput(f"a hand has at most {_MOST_CARDS} cards")
    value: int = lib.holdem_evaluate(card_bytes(cards), len(cards))
    return value


def category_of(cards: Sequence[Card]) -> int:
    return evaluate(cards) >> CATEGORY_SHIFT


def census() -> dict[int, int]:
    """How many of all the seven-card hands have each value."""
    counts = ffi.new("uint32_t[]", lib.HOLDEM_VALUE_LIMIT)
    lib.holdem_census(counts)
    return {value: count for value, count in enumerate(counts) if count}
