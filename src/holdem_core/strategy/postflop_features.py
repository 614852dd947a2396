"""A spot after the flop, as the numbers that every holding in it shares.

Each is held to the span of the hands that the network was fitted to, so that a strange spot is
played like the nearest familiar one.
"""

from math import log

from holdem_core.cards.card import ACE, Cards
from holdem_core.kernel.board import Description
from holdem_core.rules.betting import Legal
from holdem_core.rules.sizes import chips_behind
from holdem_core.rules.state import NOT_ACTED, State
from holdem_core.strategy.aggressors import Aggressors
from holdem_core.strategy.parameters import Features


def describe_postflop(
    tuned: Features,
    state: State,
    aggressors: Aggressors,
    legal: Legal,
    price: float,
    own: Description,
) -> list[float]:
    player, call, raise_to = legal
    stack_to_pot = chips_behind(state, player, call, tuned.limit_bets_per_street) / (
        state.pot + call
    )
    return [
        state.street == 1,
        state.street == 3,
        8 * _held(price, *tuned.prices) - 2 if call else 0.0,
        log(_held(stack_to_pot, *tuned.stacks_to_pot)) / 1.5 - 1,
        raise_to is None,
        8 * (_held(own.mean_strength, 0.25, 0.7) - 0.5),
        6 * min(own.strong_share, 0.4) - 0.6,
        *_seats(state, player),
        *_past(state, aggressors, player),
        *_texture(state.board),
    ]


def _seats(state: State, player: int) -> list[float]:
    rivals = [p for p in state.live if p != player and state.stacks[p]]
    waiting = [p for p in rivals if state.acted_at[p] < state.round.bet]
    return [
        len(state.live) > 2,
        len(state.live) > 3,
        all(player > p for p in rivals),
        min(len(waiting), 2) / 2,
    ]


def _past(state: State, aggressors: Aggressors, player: int) -> list[float]:
    initiative, last_street = aggressors.initiative, aggressors.past[-1]
    is_waiting = initiative is not None and state.acted_at[initiative] == NOT_ACTED
    return [
        initiative == player,
        initiative != player and initiative in state.live and is_waiting,
        not last_street,
        bool(last_street) and last_street[-1] == player and state.street > 1,
        len(aggressors.past[0]) > 1,
        sum(1 for raisers in aggressors.past[1:] if raisers) / 2,
        len(aggressors.raisers) > 1,
        len(aggressors.raisers) > 2,
    ]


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


def _held(value: float, least: float, most: float) -> float:
    return min(max(value, least), most)
