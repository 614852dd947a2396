"""Random preflop games, small enough to solve, that between them cover every kind of spot."""

import math
from collections.abc import Callable
from random import Random

from holdem_core.rules.action import CALL, FOLD, Action
from holdem_core.rules.betting import legal_actions
from holdem_core.rules.setup import STRUCTURES, Setup, Stakes
from holdem_core.rules.sizes import effective_all_in, entered
from holdem_core.rules.state import NOT_ACTED, State
from holdem_core.strategy.aggressors import Aggressors
from holdem_core.strategy.parameters import Sizing
from holdem_core.strategy.sizing import preflop_sizes

Menu = tuple[Action | None, Action | None, Action | None, Action | None]
"""Fold, call, raise and all-in, where each is in the game."""
MenuMaker = Callable[[State, Aggressors], Menu]

BIG_BLIND = 100
_SEATS = {2: 36, 3: 14, 4: 8, 5: 7, 6: 16, 7: 4, 8: 4, 9: 5, 10: 6}
_STRUCTURE_SHARES = (78, 10, 12)
_ODD_SIZES = 0.22


def random_setup(rng: Random) -> Setup:
    (seats,) = rng.choices(list(_SEATS), list(_SEATS.values()))
    (structure,) = rng.choices(STRUCTURES, _STRUCTURE_SHARES)
    depth = _log_uniform(rng, *rng.choice([(2, 30), (6, 60), (25, 250), (70, 160)]))
    spread = rng.choice([0, 0, 0.3, 0.8])
    stacks = [
        int(BIG_BLIND * max(depth * rng.lognormvariate(0, spread), 1.5)) for _ in range(seats)
    ]
    ante, big_blind_ante = rng.choice([(0, 0)] * 6 + [(10, 0), (20, 0), (0, BIG_BLIND)])
    small = rng.choice([50] * 8 + [33, 40])
    is_straddled = rng.random() < 0.06
    return Stakes(structure, small, BIG_BLIND, ante, big_blind_ante, is_straddled).setup(stacks)


def random_menus(sizing: Sizing, rng: Random, richness: float) -> MenuMaker:
    """Every two-player line is kept. Lines with more players are kept by chance."""

    def menu(state: State, aggressors: Aggressors) -> Menu:
        legal = legal_actions(state)
        others, raises = len(entered(state, legal.player)), len(aggressors.raisers)
        is_cold = state.acted_at[legal.player] == NOT_ACTED
        is_blind = state.setup.blinds[legal.player] > 0
        if is_cold and others > 1 and legal.call:
            chance = (0.9, 0.7, 0.25)[min(raises, 2)] * (1 if others == 2 or not raises else 0.4)
            if rng.random() > chance * richness * (1 + is_blind):
                return FOLD, None, None, None
        to, jam = preflop_sizes(sizing, state, aggressors, legal)
        if legal.raise_to and (to or rng.random() < _ODD_SIZES):
            to = _varied(rng, state, to, rng.random() < _ODD_SIZES)
        if raises > 3 or (others > 1 and rng.random() > richness * (0.3 if raises > 1 else 0.8)):
            to = None
        may_call = bool(raises or others or is_blind) or rng.random() < 1.5 / len(state.stacks)
        return (
            FOLD if legal.call else None,
            CALL if may_call or not legal.call else None,
            Action.raise_to(to) if to else None,
            Action.raise_to(jam) if jam else None,
        )

    return menu


def push_or_fold(state: State, aggressors: Aggressors) -> Menu:
    legal = legal_actions(state)
    if aggressors.raisers or not legal.raise_to:
        return FOLD, CALL, None, None
    return FOLD, None, None, Action.raise_to(legal.raise_to[1])


def _varied(rng: Random, state: State, usual: int | None, is_odd: bool) -> int | None:
    legal = legal_actions(state)
    assert legal.raise_to
    least, most = legal.raise_to
    if usual and not is_odd:
        to = usual * rng.lognormvariate(0, 0.07)
    else:
        to = rng.choice([least, least * _log_uniform(rng, 1, 3), least * _log_uniform(rng, 1, 12)])
    chips = min(max(int(to), least), most)
    return chips if chips < effective_all_in(state, legal.player) else None


def _log_uniform(rng: Random, least: float, most: float) -> float:
    return math.exp(rng.uniform(math.log(least), math.log(most)))
