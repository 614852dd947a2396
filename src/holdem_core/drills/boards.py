"""Flops of a kind, as players name them."""

from collections.abc import Callable
from itertools import pairwise
from random import Random
from typing import Literal

from holdem_core.cards.card import ACE, DECK, RANKS, Cards
from holdem_core.rules.state import FULL_BOARD

BoardKind = Literal[
    "any", "ace-high", "king-or-queen-high", "low", "paired", "connected", "dry", "two-tone",
    "monotone",
]  # fmt: skip

_NINE, _QUEEN = RANKS.index("9"), RANKS.index("Q")


def _ranks(flop: Cards) -> list[int]:
    return sorted({card.rank for card in flop})


def _suits(flop: Cards) -> int:
    return len({card.suit for card in flop})


def _allows_straight(flop: Cards) -> bool:
    ranks = _ranks(flop)
    low_ace = sorted([-1 if rank == ACE else rank for rank in ranks])
    return len(ranks) == 3 and min(ranks[2] - ranks[0], low_ace[2] - low_ace[0]) <= 4


def _is_dry(flop: Cards) -> bool:
    """Three suits, and three ranks that are well apart."""
    ranks = _ranks(flop)
    gaps = [high - low for low, high in pairwise(ranks)]
    return _suits(flop) == 3 and len(ranks) == 3 and min(gaps) > 2


_TESTS: dict[BoardKind, Callable[[Cards], bool]] = {
    "any": lambda _: True,
    "ace-high": lambda flop: max(flop).rank == ACE,
    "king-or-queen-high": lambda flop: _QUEEN <= max(flop).rank < ACE,
    "low": lambda flop: max(flop).rank <= _NINE,
    "paired": lambda flop: len(_ranks(flop)) == 2,
    "connected": _allows_straight,
    "dry": _is_dry,
    "two-tone": lambda flop: _suits(flop) == 2,
    "monotone": lambda flop: _suits(flop) == 1,
}


def runout_of(kind: BoardKind, rng: Random) -> Cards:
    """The flop is of this kind, with its highest card first."""
    while not _TESTS[kind]((cards := tuple(rng.sample(DECK, FULL_BOARD)))[:3]):
        pass
    return (*sorted(cards[:3], reverse=True), *cards[3:])
