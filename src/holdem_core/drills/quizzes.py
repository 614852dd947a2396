"""Quizzes for beginners. Both hands are face up, so every answer is exact."""

from collections.abc import Callable, Iterator
from itertools import combinations
from random import Random
from typing import NamedTuple

from holdem_core.cards.card import DECK, Cards
from holdem_core.cards.notation import only
from holdem_core.coach.holding import backdoors_of, outs_of
from holdem_core.kernel.evaluator import (
    CATEGORY_SHIFT,
    STRAIGHT,
    TWO_PAIR,
    evaluate,
)
from holdem_core.kernel.matchup import Matchup
from holdem_core.rules.action import CALL, Action
from holdem_core.rules.hand import restore
from holdem_core.rules.observation import Observation
from holdem_core.rules.pots import price_of_call
from holdem_core.rules.ranking import rank_hand
from holdem_core.rules.setup import Stakes
from holdem_core.rules.state import FULL_BOARD

MOST_OUTS = 15
_FLOP, _TURN = 3, 4
# Chance alone would deal six outs, to two unpaired cards, nearly every other time.
_OUT_COUNTS = (range(2, 5), range(4, 8), range(8, 10), range(8, 10), range(10, MOST_OUTS + 1))
_STAKES = Stakes("no-limit", 5, 10)
_POTS = (60, 80, 100, 120, 200, 300, 400)
_BETS_IN_QUARTERS = (1, 2, 3, 4, 6, 8)
# Equity and price are far enough apart to matter, and near enough to need a count of outs.
_LEAST_GAP, _MOST_GAP = 0.04, 0.15
# The lesson's rule of thumb, for each card to come, and the room left for sums done in the head.
_EQUITY_PER_OUT, _LEAST_ESTIMATE_GAP = 0.02, 0.02


class Deal(NamedTuple):
    yours: Cards
    theirs: Cards
    board: Cards

    def values(self, *more: int) -> tuple[int, int]:
        board = (*self.board, *[DECK[card] for card in more])
        return evaluate(self.yours + board), evaluate(self.theirs + board)


def _deals(board_size: int, rng: Random) -> Iterator[Deal]:
    while True:
        cards = tuple(rng.sample(DECK, 4 + board_size))
        yield Deal(cards[:2], cards[2:4], cards[4:])


def _kinds(deal: Deal) -> list[int]:
    return sorted([value >> CATEGORY_SHIFT for value in deal.values()])


def _is_split(deal: Deal) -> bool:
    return len(set(deal.values())) == 1


def _needs_a_kicker(deal: Deal) -> bool:
    if _is_split(deal) or len(set(_kinds(deal))) > 1:
        return False
    return rank_hand(deal.yours, deal.board).made == rank_hand(deal.theirs, deal.board).made


_SHOWDOWN_LESSONS: tuple[Callable[[Deal], bool], ...] = (
    _is_split,
    _needs_a_kicker,
    lambda deal: _kinds(deal) == [TWO_PAIR, TWO_PAIR],
    lambda deal: _kinds(deal)[0] >= STRAIGHT,
    lambda deal: _kinds(deal)[0] >= TWO_PAIR and _kinds(deal)[1] >= STRAIGHT,
    lambda deal: len(set(_kinds(deal))) > 1,
)


def showdown(rng: Random) -> Deal:
    """Most showdowns are obvious, so one is looked for that has something to teach."""
    return next(filter(rng.choice(_SHOWDOWN_LESSONS), _deals(FULL_BOARD, rng)))


def best_fives(hole: Cards, board: Cards) -> list[Cards]:
    """Every choice of five that is as good as the best."""
    best = evaluate(hole + board)
    return [five for five in combinations(hole + board, 5) if evaluate(five) == best]


class Draw(NamedTuple):
    """A deal in which you are behind, and no next card ties."""

    deal: Deal
    outs: Cards
    """The next cards that put you ahead."""
    dirty: Cards
    """Those that make you a kind of hand that would win now, and help the opponent more."""
    unseen: int


def draw(rng: Random) -> Draw:
    counts = rng.choice(_OUT_COUNTS)
    found = map(_draw_of, _deals(rng.choice((_FLOP, _TURN)), rng))
    return next(each for each in found if each and len(each.outs) in counts)


def _draw_of(deal: Deal) -> Draw | None:
    yours, theirs = deal.values()
    if yours >= theirs or not theirs >> CATEGORY_SHIFT:
        return None
    seen = deal.yours + deal.theirs + deal.board
    after = {card: deal.values(card) for card in reversed(DECK) if card not in seen}
    if any(a == b for a, b in after.values()):
        return None
    outs = tuple([card for card, (a, b) in after.items() if a > b])
    hoped = [card for card in outs_of(deal.yours, deal.board) if card in after]
    dirty = tuple([card for card in hoped if theirs < after[card][0] < after[card][1]])
    return Draw(deal, outs, dirty, len(after))


class Offer(NamedTuple):
    """A draw that faces an all-in."""

    draw: Draw
    seen: Observation
    price: float
    equity: float


def offer(rng: Random) -> Offer:
    """Calling is right half of the time, and counting outs leads to the right answer."""
    side = 1 if rng.random() < 0.5 else -1
    while True:
        found = draw(rng)
        yours, theirs, board = found.deal
        equity = Matchup([only(*yours), only(*theirs)], board).exact().equity[0]
        estimates = _estimates_of(found)
        pot = rng.choice(_POTS)
        for quarters in rng.sample(_BETS_IN_QUARTERS, len(_BETS_IN_QUARTERS)):
            seen = _facing_all_in(found.deal, pot, pot * quarters // 4)
            price = price_of_call(seen.state, seen.legal.player, seen.legal.call)
            is_countable = all(side * (each - price) >= _LEAST_ESTIMATE_GAP for each in estimates)
            if is_countable and _LEAST_GAP <= side * (equity - price) <= _MOST_GAP:
                return Offer(found, seen, price, equity)


def _estimates_of(found: Draw) -> tuple[float, float]:
    """Equity by the rule of thumb, without and with one more out for each backdoor draw."""
    yours, _, board = found.deal
    per_out, outs = _EQUITY_PER_OUT * (FULL_BOARD - len(board)), len(found.outs)
    return per_out * outs, per_out * (outs + len(backdoors_of(yours, board)))


def _facing_all_in(deal: Deal, pot: int, bet: int) -> Observation:
    checks = [CALL, CALL] * (len(deal.board) - _FLOP)
    actions = [Action.raise_to(pot // 2), CALL, *checks, Action.raise_to(bet)]
    setup = _STAKES.setup([pot // 2 + bet] * 2)
    return restore(setup, [deal.theirs, deal.yours], deal.board, actions).observation()
