"""What players call a holding on a board: top pair, a flush draw, air."""

from functools import cache, lru_cache
from typing import Literal, NamedTuple, get_args

from holdem_core.cards.card import ACE, DECK, RANKS, Card, Cards
from holdem_core.cards.notation import HOLES
from holdem_core.kernel.evaluator import (
    CATEGORY_SHIFT,
    FLUSH,
    QUADS,
    STRAIGHT,
    TRIPS,
    evaluate,
)
from holdem_core.rules.state import FULL_BOARD

Made = Literal[
    "air", "ace-high", "low-pair", "underpair", "second-pair", "top-pair", "overpair", "two-pair",
    "trips", "set", "straight", "flush", "full-house", "quads", "straight-flush", "board",
]  # fmt: skip
"""What the hole cards add to the board. An `underpair` is a pocket pair below the board's top
card, and `board` is a straight or better that they do not improve."""
Kind = Made | Literal["flush-draw", "straight-draw", "gutshot", "missed-draw"]
"""One name for each holding: its pair or better, and failing that its best draw."""

KINDS: tuple[Kind, ...] = tuple([kind for some in get_args(Kind) for kind in get_args(some)])
UNPAIRED: tuple[Kind, ...] = (
    "air", "ace-high", "flush-draw", "straight-draw", "gutshot", "missed-draw",
)  # fmt: skip
_FIVE_CARD_HANDS: tuple[Made, ...] = ("straight", "flush", "full-house", "quads", "straight-flush")


class HandClass(NamedTuple):
    """On the river the draws are those that the turn left."""

    kind: Kind
    made: Made
    has_flush_draw: bool
    straight_ranks: int
    """How many ranks would complete a straight: one for a gutshot."""
    value: int
    """Of the best hand now. Higher wins."""


@lru_cache(maxsize=4)
def classes_on(board: Cards) -> list[HandClass | None]:
    """For each of the 1,326 holdings, or None if the board has one of its cards."""
    suits = [card.suit for card in board]
    least = 2 if len(board) < FULL_BOARD else 3
    matters = [suits.count(suit) >= least or suits[:4].count(suit) >= 2 for suit in range(4)]
    # Cards of one rank are alike if their suits can make no flush.
    alike = [card if matters[card.suit] else -1 - card.rank for card in DECK]
    known: dict[tuple[int, int], HandClass] = {}
    classes: list[HandClass | None] = []
    for low, high in HOLES:
        if low in board or high in board:
            classes.append(None)
            continue
        key = alike[low], alike[high]
        if key not in known:
            known[key] = hand_class((low, high), board)
        classes.append(known[key])
    return classes


def hand_class(cards: Cards, board: Cards) -> HandClass:
    value, shared = evaluate(cards + board), _shared(board)
    made = _made(cards, shared, value)
    category, (one, other) = value >> CATEGORY_SHIFT, cards
    suited = 1 + (one.suit == other.suit)
    has_flush_draw = category < FLUSH and 4 - suited in (
        shared.drawing_suits[one.suit],
        shared.drawing_suits[other.suit],
    )
    own = 1 << one.rank | 1 << other.rank
    straight_ranks = _straight_ranks(shared.drawing_ranks, own) if category < STRAIGHT else 0
    kind: Kind = made
    if len(board) == FULL_BOARD:
        kind = "missed-draw" if made == "air" and (has_flush_draw or straight_ranks) else made
    elif made in UNPAIRED and has_flush_draw:
        kind = "flush-draw"
    elif made in UNPAIRED and straight_ranks:
        kind = "gutshot" if straight_ranks == 1 else "straight-draw"
    return HandClass(kind, made, has_flush_draw, straight_ranks, value)


def is_nut_card(card: Card, board: Cards) -> bool:
    """Whether it is the highest of its suit that a player can hold."""
    return all(higher in board for higher in DECK[card + 4 :: 4])


class _Board(NamedTuple):
    value: int
    ranks: list[int]
    """From high to low, with repeats."""
    distinct: list[int]
    pairs: list[int]
    drawing_ranks: int
    """A bit for each rank before the river."""
    drawing_suits: list[int]


@lru_cache(maxsize=4)
def _shared(board: Cards) -> _Board:
    ranks = sorted([card.rank for card in board], reverse=True)
    distinct, suits = list(dict.fromkeys(ranks)), [card.suit for card in board[:4]]
    return _Board(
        evaluate(board),
        ranks,
        distinct,
        [rank for rank in distinct if ranks.count(rank) > 1],
        sum({1 << card.rank for card in board[:4]}),
        [suits.count(suit) for suit in range(4)],
    )


def _made(cards: Cards, board: _Board, value: int) -> Made:
    high, low = max(cards).rank, min(cards).rank
    category, shared = value >> CATEGORY_SHIFT, board.value >> CATEGORY_SHIFT
    unpaired: Made = "ace-high" if high == ACE and board.ranks[0] != ACE else "air"
    if shared == QUADS:
        return unpaired
    if category >= STRAIGHT:
        return "board" if value == board.value else _FIVE_CARD_HANDS[category - STRAIGHT]
    if category == TRIPS > shared:
        return "set" if high == low else "trips"
    paired = [high] if high == low else [rank for rank in (high, low) if rank in board.ranks]
    playing = sorted(paired + board.pairs, reverse=True)[:2]
    own = [rank for rank in paired if rank in playing]
    if len(own) != 1:
        return "two-pair" if own else unpaired
    if high == low:
        return "overpair" if high > board.ranks[0] else "underpair"
    place = board.distinct.index(own[0])
    return "top-pair" if place == 0 else "second-pair" if place == 1 else "low-pair"


def _straight_ranks(shared: int, own: int) -> int:
    """A rank counts if it makes a better straight than it gives the board."""
    return sum(
        [
            _best_straight(shared | own | bit) > _best_straight(shared | bit)
            for bit in _completing(shared | own)
        ]
    )


@cache
def _completing(ranks: int) -> list[int]:
    return [1 << rank for rank in range(len(RANKS)) if _best_straight(ranks | 1 << rank)]


def _best_straight(ranks: int) -> int:
    """Higher for a better straight, and 0 for none."""
    run = ranks << 1 | ranks >> ACE
    return (run & run >> 1 & run >> 2 & run >> 3 & run >> 4).bit_length()
