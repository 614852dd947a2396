"""A spot after the flop, as the numbers that every holding in it shares.

Nothing in them tells how the hand came here, since the ranges say all that a solve depends on.
"""

from collections.abc import Sequence
from math import log, sqrt

from holdem_core.cards.card import ACE, Cards
from holdem_core.kernel.rows import Numbers
from holdem_core.rules.betting import Legal
from holdem_core.rules.pots import price_of_call
from holdem_core.rules.sizes import chips_behind, effective_all_in
from holdem_core.rules.state import State
from holdem_core.strategy.parameters import Features

CROWD_FEATURES = 3
"""The first so many are 0 with two players left."""
# Keeps the square root of a share that is next to nothing from magnifying its rounding error.
_TRACE = 1e-3


def describe_postflop(
    tuned: Features, state: State, legal: Legal, sizes: Sequence[int | None]
) -> list[float]:
    player, call, _ = legal
    pot, all_in = state.pot + call, effective_all_in(state, player)
    price = price_of_call(state, player, call)
    behind = chips_behind(state, player, call, tuned.limit_bets_per_street)
    rivals = [p for p in state.live if p != player]
    faced = price / max(1 - 2 * price, 1e-9)
    return [
        *_crowd(state, rivals),
        state.street == 1,
        state.street == 3,
        state.setup.structure == "fixed-limit",
        all(player > p for p in rivals if state.stacks[p]),
        state.bets[player] > 0,
        6 * price - 1.5 if call else 0.0,
        _held_log(faced, *tuned.bets) / 2 if call else 0.0,
        _held_log(behind / pot, *tuned.stacks_to_pot) / 2,
        2 * pot / (pot + behind) - 1,
        *[feature for to in sizes for feature in _size(tuned, state, to, pot, all_in)],
        *_texture(state.board),
    ]


def describe_range(profiles: Sequence[Numbers]) -> list[float]:
    """From the kernel's profile against each opponent."""
    equity, nuts, swing, *above = [
        sum(field) / len(profiles) for field in zip(*profiles, strict=True)
    ]
    weak, strong = above[:3], above[3:]
    return [
        8 * equity - 4,
        5 * sqrt(nuts + _TRACE) - 1.5,
        8 * sqrt(swing + _TRACE) - 1,
        *[4 * sqrt(1 - share + _TRACE) - 2 for share in weak],
        *[5 * sqrt(share + _TRACE) - 2 for share in strong],
    ]


def _crowd(state: State, rivals: Sequence[int]) -> list[float]:
    bet = state.round.bet
    waiting = [p for p in rivals if state.stacks[p] and state.acted_at[p] < bet]
    callers = [p for p in rivals if bet and state.bets[p] == bet and p != state.round.aggressor]
    return [min(len(rivals) - 1, 3) / 2, len(rivals) > 1 and bool(waiting), bool(callers)]


def _size(tuned: Features, state: State, to: int | None, pot: int, all_in: int) -> list[float]:
    if to is None:
        return [0.0, 0.0, 0.0]
    share = (min(to, all_in) - state.round.bet) / pot
    return [1.0, _held_log(share, *tuned.bets) / 1.5, to >= all_in]


def _texture(board: Cards) -> list[float]:
    ranks, suits = {card.rank for card in board}, [card.suit for card in board]
    suited = max(suits.count(suit) for suit in suits)
    with_low_ace = ranks | ({-1} if ACE in ranks else set())
    in_a_row = max(len(with_low_ace & set(range(low, low + 5))) for low in range(-1, 9))
    return [
        len(ranks) < len(board),
        suited == 2 and len(board) < 5,
        suited >= 3,
        in_a_row >= 3,
        in_a_row >= 4 or suited >= 4,
        (max(ranks) - 9) / 3,
    ]


def _held_log(value: float, least: float, most: float) -> float:
    """Beyond what the networks were fitted to, a spot is played as at the limit."""
    return log(min(max(value, least), most))
