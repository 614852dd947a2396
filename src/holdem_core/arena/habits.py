"""Habits that an evening's play teaches. A hard bot makes every other decision."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from holdem_core.arena.open_player import OpenPlayer, open_bot
from holdem_core.bots.bot import Bot, Strategy
from holdem_core.cards.notation import HOLDINGS, holding_index
from holdem_core.kernel.board import EQUITY_ROW
from holdem_core.rules.action import CALL, FOLD, Action
from holdem_core.rules.betting import legal_actions
from holdem_core.rules.observation import Observation
from holdem_core.rules.pots import price_of_call
from holdem_core.rules.state import FULL_BOARD, State
from holdem_core.strategy.model import Model, shipped_model
from holdem_core.strategy.reading import read

# Equities against the ranges that the table reads.
_NOTHING, _MARGIN = 0.2, 0.1


class Swap(NamedTuple):
    """What these holdings do in place of checking or calling."""

    action: Action
    holdings: NDArray[np.bool_]


Habit = Callable[[Model, State], Swap | None]


def _min_bet(_model: Model, state: State) -> Swap | None:
    _, call, raise_to = legal_actions(state)
    if not state.board or call or not raise_to:
        return None
    return Swap(Action.raise_to(raise_to[0]), np.full(HOLDINGS, fill_value=True))


def _river_shove(model: Model, state: State) -> Swap | None:
    _, call, raise_to = legal_actions(state)
    if len(state.board) < FULL_BOARD or call or not raise_to:
        return None
    return Swap(Action.raise_to(raise_to[1]), _equities(model, state) < _NOTHING)


def _river_fold(model: Model, state: State) -> Swap | None:
    player, call, _ = legal_actions(state)
    if len(state.board) < FULL_BOARD or not call:
        return None
    return Swap(FOLD, _equities(model, state) < price_of_call(state, player, call) + _MARGIN)


def _equities(model: Model, state: State) -> NDArray[np.float64]:
    ranges = [read(model, state).ranges[p] for p in state.live if p != state.actor]
    tables = [np.reshape(one.standing(state.board), (-1, HOLDINGS)) for one in ranges]
    shares: NDArray[np.float64] = np.prod([table[EQUITY_ROW] for table in tables], axis=0)
    return shares


HABITS: dict[str, Sequence[Habit]] = {
    "min-bet-for-check": [_min_bet],
    "river-shove-with-nothing": [_river_shove],
    "fold-marginal-rivers": [_river_fold],
    "all-habits": [_river_shove, _min_bet, _river_fold],
}


def with_habits(habits: Sequence[Habit], model: Model | None = None) -> OpenPlayer:
    hard, known = open_bot(Bot(model=model)), model or shipped_model()

    def swaps(state: State) -> list[Swap]:
        return [swap for habit in habits if (swap := habit(known, state))]

    def strategy(seen: Observation, seed: int) -> Strategy:
        chances, own = hard.strategy(seen, seed), holding_index(*seen.cards)
        for action, holdings in swaps(seen.state):
            if holdings[own] and CALL in chances:
                chances[action] = chances.get(action, 0.0) + chances.pop(CALL)
        return chances

    def for_range(state: State) -> dict[Action, NDArray[np.float64]] | None:
        table = hard.for_range(state) if hard.for_range else None
        if table:
            for action, holdings in swaps(state):
                table[action] = table.get(action, 0.0) + table[CALL] * holdings
                table[CALL] = table[CALL] * ~holdings
        return table

    return OpenPlayer(strategy, for_range)
