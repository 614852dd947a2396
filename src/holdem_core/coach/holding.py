"""A player's cards on a board: the hand that they make, apart from what they may become."""

from collections.abc import Sequence
from itertools import combinations
from typing import Literal, NamedTuple

from holdem_core.cards.card import DECK, Card, Cards
from holdem_core.cards.notation import HOLDINGS, holding_index
from holdem_core.coach.odds import equity_against
from holdem_core.kernel.board import MADE_ROW
from holdem_core.kernel.evaluator import (
    FLUSH,
    HIGH_CARD,
    STRAIGHT,
    TRIPS,
    category_of,
    evaluate,
)
from holdem_core.rules.ranking import MadeHand, rank_hand
from holdem_core.rules.state import FULL_BOARD
from holdem_core.strategy.ranges import Range

_OUT_TRIALS = 2048
# An out is clean if the hand then wins this often, against one opponent and against several.
_CLEAN_ALONE, _CLEAN_MULTIWAY = 0.75, 0.6

Backdoor = Literal["flush", "straight"]


class Out(NamedTuple):
    card: Card
    made: MadeHand
    equity: float
    clean: bool


class Holding(NamedTuple):
    made: MadeHand
    ahead: float | None
    """The share of the pot if no card were to come."""
    warning: Literal["board", "kicker"] | None
    outs: list[Out]
    backdoors: list[Backdoor]


def describe_holding(cards: Cards, board: Cards, ranges: Sequence[Range]) -> Holding:
    made = rank_hand(cards, board).made
    if not board:
        return Holding(made, None, None, [], [])
    ahead = 1.0
    for one in ranges:
        ahead *= one.standing(board)[MADE_ROW * HOLDINGS + holding_index(*cards)]
    outs = []
    for card in outs_of(cards, board):
        equity = equity_against(cards, (*board, card), ranges, _OUT_TRIALS).equity[0]
        is_clean = equity >= (_CLEAN_ALONE if len(ranges) == 1 else _CLEAN_MULTIWAY)
        outs.append(Out(card, rank_hand(cards, (*board, card)).made, equity, is_clean))
    return Holding(made, ahead, _warning(cards, board), outs, backdoors_of(cards, board))


def outs_of(cards: Cards, board: Cards) -> list[Card]:
    """A card that only pairs the board helps everyone, so counts only if it fills a strong hand."""
    if len(board) == FULL_BOARD:
        return []
    now, ranks, outs = category_of(cards + board), {card.rank for card in cards}, []
    for card in reversed(DECK):
        if card not in cards + board:
            then = category_of((*cards, *board, card))
            shared = category_of((*board, card))
            is_own = then > shared and (card.rank in ranks or (then >= STRAIGHT and shared < TRIPS))
            if then > now and is_own:
                outs.append(card)
    return outs


def backdoors_of(cards: Cards, board: Cards) -> list[Backdoor]:
    """Draws that need both the turn and the river."""
    if len(board) != 3:
        return []
    suits = [card.suit for card in cards + board]
    is_flush = any(suits.count(card.suit) == 3 for card in cards)
    ranks, shared = {card.rank for card in cards + board}, {card.rank for card in board}
    needs = [
        count
        for count in range(3)
        for more in combinations(range(13), count)
        if _best_straight({*ranks, *more}) > _best_straight({*shared, *more})
    ]
    draws: dict[Backdoor, bool] = {"flush": is_flush, "straight": needs[:1] == [2]}
    return [draw for draw, is_held in draws.items() if is_held]


def _best_straight(ranks: set[int]) -> int:
    """The top rank, or 0 for none. Rank -1 is the ace playing low."""
    tops = (
        top for top in range(12, 2, -1) if all(r % 13 in ranks for r in range(top - 4, top + 1))
    )
    return next(tops, 0)


def _warning(cards: Cards, board: Cards) -> Literal["board", "kicker"] | None:
    if len(board) == FULL_BOARD and evaluate(cards + board) == evaluate(board):
        return "board"
    is_shared = rank_hand(cards, board).made == rank_hand((), board).made
    return "kicker" if is_shared and HIGH_CARD < category_of(board) != FLUSH else None
