"""The best five of a player's cards, and what they are called."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from holdem_core.cards.card import ACE, Cards
from holdem_core.kernel.evaluator import (
    CATEGORY_SHIFT,
    FULL_HOUSE,
    STRAIGHT,
    STRAIGHT_FLUSH,
    TWO_PAIR,
    evaluate,
)

RANK_NAMES = (
    "two", "three", "four", "five", "six", "seven", "eight",
    "nine", "ten", "jack", "queen", "king", "ace",
)  # fmt: skip
CATEGORIES = (
    "high-card", "pair", "two-pair", "trips", "straight", "flush", "full-house", "quads",
    "straight-flush",
)  # fmt: skip
_FIVE = 3
_NAMES = (
    "{top} high",
    "pair of {tops}",
    "two pair, {tops} and {seconds}",
    "three of a kind, {tops}",
    "straight, {top} high",
    "flush, {top} high",
    "full house, {tops} full of {seconds}",
    "four of a kind, {tops}",
    "straight flush, {top} high",
)


class MadeHand(NamedTuple):
    """A hand without its kickers."""

    category: int
    ranks: tuple[int, ...]
    """The top rank, and for two pair or a full house the second."""

    @property
    def name(self) -> str:
        top, second = self.ranks[0], self.ranks[-1]
        if (self.category, top) == (STRAIGHT_FLUSH, ACE):
            return "Royal flush"
        words = {"top": RANK_NAMES[top], "tops": plural_of(top), "seconds": plural_of(second)}
        return _NAMES[self.category].format_map(words).capitalize()


class Ranking(NamedTuple):
    value: int
    cards: Cards
    """The best five, or all of them if there are fewer, in the order in which they count."""
    made: MadeHand


@lru_cache(maxsize=256)
def rank_hand(hole: Cards, board: Cards) -> Ranking:
    """Where a board card and a hole card would do equally, the board card plays."""
    cards = board + hole
    value = evaluate(cards)
    category = value >> CATEGORY_SHIFT
    five = next(five for five in combinations(cards, min(len(cards), 5)) if evaluate(five) == value)
    ranks = [card.rank for card in five]
    best = sorted(five, key=lambda card: (ranks.count(card.rank), card), reverse=True)
    if category in (STRAIGHT, STRAIGHT_FLUSH) and (best[0].rank, best[1].rank) == (ACE, _FIVE):
        best.append(best.pop(0))
    distinct = tuple(dict.fromkeys([card.rank for card in best]))
    named = distinct[: 2 if category in (TWO_PAIR, FULL_HOUSE) else 1]
    return Ranking(value, tuple(best), MadeHand(category, named))


def deciding_kicker(winner: Ranking, rivals: Iterable[Ranking]) -> int | None:
    """The rank by which the winner beats the best rival who made the same hand, if any did."""
    beaten = [rival for rival in rivals if rival.made == winner.made and rival.value < winner.value]
    if not beaten:
        return None
    pairs = zip(winner.cards, max(beaten).cards, strict=True)
    return next(own.rank for own, other in pairs if own.rank != other.rank)


def plural_of(rank: int) -> str:
    name = RANK_NAMES[rank]
    return f"{name}es" if name == "six" else f"{name}s"
