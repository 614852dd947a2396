"""The best five of a player's cards, and what they are called."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from holdem_core.cards.card import ACE, Cards
from holdem_core.kernel.evaluator import (
    CATEGORY_SHIFT,
    STRAIGHT,
    STRAIGHT_FLUSH,
    evaluate,
)

RANK_NAMES = (
    "two", "three", "four", "five", "six", "seven", "eight",
    "nine", "ten", "jack", "queen", "king", "ace",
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


class Ranking(NamedTuple):
    value: int
    cards: Cards
    """The best five, or all of them if there are fewer, in the order in which they count."""
    name: str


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
    return Ranking(value, tuple(best), _name(category, [card.rank for card in best]))


def winning_name(winner: Ranking, rivals: Iterable[Ranking]) -> str:
    """The winner's name, with the kicker when a beaten hand has the same name."""
    beaten = [rival for rival in rivals if rival.name == winner.name and rival.value < winner.value]
    if not beaten:
        return winner.name
    closest = max(beaten).cards
    kicker = next(a for a, b in zip(winner.cards, closest, strict=True) if a.rank != b.rank)
    return f"{winner.name}, {RANK_NAMES[kicker.rank]} kicker"


def _name(category: int, ranks: list[int]) -> str:
    top = ranks[0]
    if category == STRAIGHT_FLUSH and top == ACE:
        return "Royal flush"
    second = next((rank for rank in ranks if rank != top), top)
    name = _NAMES[category].format(top=RANK_NAMES[top], tops=_plural(top), seconds=_plural(second))
    return name.capitalize()


def _plural(rank: int) -> str:
    name = RANK_NAMES[rank]
    return f"{name}es" if name == "six" else f"{name}s"
