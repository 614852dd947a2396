"""A playing card, and reading cards from text."""

import re
from collections.abc import Iterable, Iterator

from holdem_core.arguments import shown
from holdem_core.errors import InvalidInput

RANKS = "23456789TJQKA"
SUITS = "cdhs"
ACE = RANKS.index("A")


class Card(int):
    """`rank * 4 + suit`, which prints as `Ah`."""

    __slots__ = ()

    @property
    def rank(self) -> int:
        """From 0 for a deuce to 12 for an ace."""
        return self >> 2

    @property
    def suit(self) -> int:
        """An index into clubs, diamonds, hearts, spades."""
        return self & 3

    def __repr__(self) -> str:
        return RANKS[self >> 2] + SUITS[self & 3]


Cards = tuple[Card, ...]

DECK: Cards = tuple(Card(number) for number in range(52))
_BY_NAME = {str(card).lower(): card for card in DECK}
_PLAIN_SUITS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\N{VARIATION SELECTOR-16}")


def plain_spelling(text: str) -> str:
    """Lower case, with `t` for `10` and letters for suit symbols."""
    return text.lower().replace("10", "t").translate(_PLAIN_SUITS)


def parse_card(name: str) -> Card:
    card = _BY_NAME.get(plain_spelling(name))
    if card is None:
        raise InvalidInput(f"'{name}' is not a card: write a rank and a suit, such as Ah or Tc")
    return card


def card_names(text: str) -> Iterator[re.Match[str]]:
    return re.finditer(r"(?:10|[^\s,])[^\s,]?\N{VARIATION SELECTOR-16}?", text)


def parse_cards(text: str) -> Cards:
    """Reads `AhKd`, `ah kd` or `10h,9h`."""
    return tuple(parse_card(name[0]) for name in card_names(text))


def spell_cards(cards: Iterable[Card]) -> str:
    return "".join(map(str, cards))


def require_cards(what: str, cards: object, most: int) -> None:
    if not (
        type(cards) is tuple
        and len(cards) <= most
        and all(type(card) is Card and 0 <= card < len(DECK) for card in cards)
    ):
        raise InvalidInput(f"{what} must be a tuple of up to {most} cards, not {shown(cards)}")


def require_distinct(cards: Iterable[Card]) -> None:
    seen = set()
    for card in cards:
        if card in seen:
            raise InvalidInput(f"{card} appears twice")
        seen.add(card)
