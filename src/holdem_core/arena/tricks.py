"""One-idea strategies that beat weak bots. Outside its idea, each plays its cards sensibly."""

from collections.abc import Callable
from enum import IntEnum

from holdem_core.cards.card import ACE
from holdem_core.cards.notation import holding_index, parse_range
from holdem_core.rules.action import CALL, FOLD, Action
from holdem_core.rules.observation import Observation
from holdem_core.rules.pots import price_of_call
from holdem_core.rules.state import FULL_BOARD, NOT_ACTED
from holdem_core.stats.statistics import is_very_strong

Player = Callable[[Observation, int], Action]


class _Grade(IntEnum):
    NOTHING = 0
    DRAW = 1
    FAIR = 2
    GOOD = 3
    PREMIUM = 4


_PREFLOP_RANGES = {
    _Grade.PREMIUM: parse_range("TT+,AQs+,AKo"),
    _Grade.GOOD: parse_range("66+,A9s+,KTs+,QJs,ATo+,KQo"),
    _Grade.FAIR: parse_range("22+,A2s+,K6s+,Q8s+,J8s+,T8s,T9s-54s,A7o+,K9o+,QTo+,JTo"),
}
# The worst price that each grade calls at. A pot-sized bet is a third.
_WORST_PRICE = {
    _Grade.NOTHING: 0.1,
    _Grade.DRAW: 0.3,
    _Grade.FAIR: 0.34,
    _Grade.GOOD: 0.45,
    _Grade.PREMIUM: 1.0,
}
_WORST_PREFLOP_PRICE = {**_WORST_PRICE, _Grade.NOTHING: 0.2, _Grade.FAIR: 0.41}
_STANDARD_BET = 2 / 3
_OVERBET = 2.0


def _always_call(_seen: Observation, _seed: int) -> Action:
    return CALL


def _always_all_in(seen: Observation, _seed: int) -> Action:
    return Action.raise_to(seen.legal.raise_to[1]) if seen.legal.raise_to else CALL


def _always_min_raise(seen: Observation, _seed: int) -> Action:
    return _raise_by(seen, 0)


def _pot_every_street(seen: Observation, _seed: int) -> Action:
    return _raise_by(seen, 1) if seen.state.round.aggressor is None else _play_the_cards(seen)


def _three_bet_everything(seen: Observation, _seed: int) -> Action:
    """Opens or 3-bets any two cards, and keeps betting until someone fights back."""
    state = seen.state
    if state.round.aggressor is None:
        return _raise_by(seen, _STANDARD_BET)
    raises = sum(action.kind == "cbr" for action in state.actions)
    if not seen.board and raises == 1 and seen.legal.raise_to:
        return _raise_by(seen, 1)
    return _play_the_cards(seen)


def _fit_or_fold(seen: Observation, _seed: int) -> Action:
    return _play_the_cards(seen)


def _premiums_only(seen: Observation, seed: int) -> Action:
    """A free flop that makes a very strong hand counts as a premium too."""
    if _Grade.PREMIUM in (_preflop_grade(seen), _grade(seen)):
        return _always_all_in(seen, seed)
    return FOLD if seen.legal.call else CALL


def _overbet_when_checked_to(seen: Observation, _seed: int) -> Action:
    if seen.legal.call:
        is_unraised = not seen.board and seen.state.round.aggressor is None
        return CALL if is_unraised and len(seen.state.live) == 2 else _play_the_cards(seen)
    is_checked_to = any(level != NOT_ACTED for level in seen.state.acted_at)
    return _raise_by(seen, _OVERBET) if is_checked_to else CALL


def _play_the_cards(seen: Observation) -> Action:
    """Bets good hands, raises the best, and calls when the price suits the hand."""
    grade, (player, call, _) = _grade(seen), seen.legal
    if seen.state.round.aggressor is None:
        least_to_bet = _Grade.GOOD if seen.board else _Grade.FAIR
    else:
        least_to_bet = _Grade.PREMIUM
    if grade >= least_to_bet:
        return _raise_by(seen, _STANDARD_BET if seen.state.round.aggressor is None else 1)
    worst = (_WORST_PRICE if seen.board else _WORST_PREFLOP_PRICE)[grade]
    return CALL if price_of_call(seen.state, player, call) <= worst else FOLD


def _raise_by(seen: Observation, share_of_pot: float) -> Action:
    """The nearest legal size, or a call where no raise is allowed."""
    _, call, raise_to = seen.legal
    if not raise_to:
        return CALL
    size = seen.state.round.bet + round(share_of_pot * (seen.pot + call))
    return Action.raise_to(min(max(size, raise_to[0]), raise_to[1]))


def _preflop_grade(seen: Observation) -> _Grade:
    holding = holding_index(*seen.cards)
    grades = (grade for grade, weights in _PREFLOP_RANGES.items() if weights[holding])
    return next(grades, _Grade.NOTHING)


def _grade(seen: Observation) -> _Grade:
    if not seen.board:
        return _preflop_grade(seen)
    if is_very_strong(seen.cards, seen.board):
        return _Grade.PREMIUM
    own, shared = [card.rank for card in seen.cards], [card.rank for card in seen.board]
    if pairs := [rank for rank in own if rank in shared or own[0] == own[1]]:
        return _Grade.GOOD if max(pairs) >= max(shared) else _Grade.FAIR
    return _Grade.DRAW if len(seen.board) < FULL_BOARD and _has_draw(seen) else _Grade.NOTHING


def _has_draw(seen: Observation) -> bool:
    """Four to a flush, or four in a row open at both ends, with a card of one's own."""
    cards = seen.cards + seen.board
    if any(sum(card.suit == own.suit for card in cards) == 4 for own in seen.cards):
        return True
    ranks, shared = {card.rank for card in cards}, {card.rank for card in seen.board}
    runs = (set(range(low, low + 4)) for low in range(ACE - 3))
    return any(run <= ranks and not run <= shared for run in runs)


TRICKS: dict[str, Player] = {
    "always-call": _always_call,
    "always-all-in": _always_all_in,
    "always-min-raise": _always_min_raise,
    "pot-every-street": _pot_every_street,
    "three-bet-everything": _three_bet_everything,
    "fit-or-fold": _fit_or_fold,
    "premiums-only": _premiums_only,
    "overbet-when-checked-to": _overbet_when_checked_to,
}
