"""A spot after the flop, as the numbers that every holding in it shares.

Each is held to the span of the hands that the network was fitted to, so that a strange spot is
played like the nearest familiar one.
"""

from math import log

from holdem_core.cards.card import ACE, Cards
from holdem_core.kernel.board import Description
from holdem_core.rules.betting import Legal
from holdem_core.rules.state import NOT_ACTED, State
from holdem_core.strategy.aggressors import Story
from holdem_core.strategy.price import LEAST_KNOWN_PRICE
from holdem_core.strategy.sizing import effective_all_in

_PRICES = (LEAST_KNOWN_PRICE, 0.42)
_STACKS_TO_POT = (0.2, 22.0)
# In fixed-limit, about this many big bets are really at stake on each street left.
_BETS_PER_STREET = 1.5


def describe_postflop(
    state: State, story: Story, legal: Legal, price: float, own: Description
) -> list[float]:
    player, call, raise_to = legal
    stack_to_pot = chips_behind(state, player, call) / (state.pot + call)
    return [
        state.street == 1,
        state.street == 3,
        8 * _held(price, *_PRICES) - 2 if call else 0.0,
        log(_held(stack_to_pot, *_STACKS_TO_POT)) / 1.5 - 1,
        raise_to is None,
        8 * (_held(own.mean_strength, 0.25, 0.7) - 0.5),
        6 * min(own.strong_share, 0.4) - 0.6,
        *_seats(state, player),
        *_past(state, story, player),
        *_texture(state.board),
    ]


def chips_behind(state: State, player: int, call: int) -> float:
    """What the player may still have to play for after calling."""
    behind = max(effective_all_in(state, player) - state.bets[player] - call, 0)
    if state.setup.structure != "fixed-limit":
        return behind
    return min(behind, _BETS_PER_STREET * state.setup.big_bet * (4 - state.street))


def _seats(state: State, player: int) -> list[float]:
    rivals = [p for p in state.live if p != player and state.stacks[p]]
    waiting = [p for p in rivals if state.acted_at[p] < state.round.bet]
    return [
        len(state.live) > 2,
        len(state.live) > 3,
        all(player > p for p in rivals),
        min(len(waiting), 2) / 2,
    ]


def _past(state: State, story: Story, player: int) -> list[float]:
    initiative, last_street = story.initiative, story.past[-1]
    is_waiting = initiative is not None and state.acted_at[initiative] == NOT_ACTED
    return [
        initiative == player,
        initiative != player and initiative in state.live and is_waiting,
        not last_street,
        bool(last_street) and last_street[-1] == player and state.street > 1,
        len(story.past[0]) > 1,
        sum(1 for raisers in story.past[1:] if raisers) / 2,
        len(story.raisers) > 1,
        len(story.raisers) > 2,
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
