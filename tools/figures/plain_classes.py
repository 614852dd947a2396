"""Hand classes found slowly from the best five cards, to check the engine's quick ones."""

from functools import lru_cache

from holdem_core.cards.card import ACE, Cards
from holdem_core.cards.notation import HOLES
from holdem_core.kernel.evaluator import QUADS, STRAIGHT, TRIPS, TWO_PAIR, evaluate
from holdem_core.rules.ranking import CATEGORIES, rank_hand

NO_PAIR = ("air", "ace-high", "missed-draw", "gutshot", "straight-draw", "flush-draw")
_STRAIGHTS = [{rank % 13 for rank in range(top - 4, top + 1)} for top in range(3, 13)]


@lru_cache(maxsize=8)
def plain_kinds(board: Cards) -> list[str | None]:
    return [plain_kind(hole, board) if set(hole).isdisjoint(board) else None for hole in HOLES]


def dominates(one: Cards, other: Cards) -> bool:
    (a, b), (c, d) = [sorted([card.rank for card in cards]) for cards in (one, other)]
    if a == b:
        return a > c if c == d else a == d
    return c != d and ((b == d and a > c) or (a == c and b > d) or a == d)


def plain_kind(cards: Cards, board: Cards) -> str:
    made = _made(cards, board)
    if made not in NO_PAIR or rank_hand((), board).made.category == QUADS:
        return made
    early = board[:4]
    is_flush_draw = any([one.suit for one in cards + early].count(card.suit) == 4 for card in cards)
    shared = {card.rank for card in early}
    both = shared | {card.rank for card in cards}
    missing = {min(straight - both) for straight in _STRAIGHTS if len(straight - both) == 1}
    ranks = sum(_top_straight(both | {rank}) > _top_straight(shared | {rank}) for rank in missing)
    if len(board) == 5:
        return "missed-draw" if made == "air" and (is_flush_draw or ranks) else made
    return "flush-draw" if is_flush_draw else (made, "gutshot", "straight-draw")[min(ranks, 2)]


def _made(cards: Cards, board: Cards) -> str:
    (category, named), shared = rank_hand(cards, board).made, rank_hand((), board).made
    own, ranks = {card.rank for card in cards}, sorted({card.rank for card in board}, reverse=True)
    unpaired = "ace-high" if ACE in own - set(ranks) else "air"
    if shared.category == QUADS or ((category, named) == shared and category < STRAIGHT):
        return unpaired
    if category >= STRAIGHT:
        return "board" if evaluate(cards + board) == evaluate(board) else CATEGORIES[category]
    if category == TRIPS:
        return "set" if len(own) == 1 else "trips"
    paired = own & set(named) if category else set()
    if category == TWO_PAIR and len(paired) == 2:
        return "two-pair"
    if not paired:
        return unpaired
    if len(own) == 1:
        return "overpair" if max(own) > ranks[0] else "underpair"
    return ("top-pair", "second-pair", "low-pair")[min(ranks.index(max(paired)), 2)]


def _top_straight(ranks: set[int]) -> int:
    return max((at for at, straight in enumerate(_STRAIGHTS) if straight <= ranks), default=-1)
