"""Preflop spots with the right play for each class: solved ones, and the professionals' own."""

from collections.abc import Iterable
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np

from holdem_core.cards.notation import holding_index
from holdem_core.rules.betting import act, legal_actions
from holdem_core.rules.hand import Hand
from holdem_core.rules.posting import opening_state
from holdem_core.rules.sizes import effective_all_in
from holdem_core.strategy.aggressors import Aggressors
from holdem_core.strategy.model import Model
from holdem_core.strategy.preflop_features import describe_preflop
from holdem_core.strategy.sizing import preflop_sizes
from tools.train.classes import MEMBERS, Floats
from tools.train.preflop_games import random_menus, random_setup
from tools.train.preflop_solver import Game

_PASSES = 110
_MOST_DECISIONS = 1200
_KEPT_PER_GAME = 130
# Rare spots are kept, and count, more than their frequency alone would have it.
_REACH_POWER = 0.3


class Solved(NamedTuple):
    spots: Floats
    offered: Floats
    """[spot, action]"""
    strategies: Floats
    ranges: Floats
    weights: Floats


class Played(NamedTuple):
    spots: Floats
    offered: Floats
    classes: np.ndarray
    taken: np.ndarray


def solve_random_game(model: Model, seed: int) -> Solved | None:
    rng = Random(seed)
    setup = random_setup(rng)
    richness = min(1.0, 3 / len(setup.stacks))
    menus = partial(random_menus, model.parameters.sizing, rng)
    while len((game := Game(setup, menus(richness))).decisions) > _MOST_DECISIONS:
        if richness < 0.02:
            break
        richness /= 2
    if not game.decisions:
        return None
    solution = game.solve(_PASSES)
    importance = np.maximum(solution.reaches, 1e-9) ** _REACH_POWER
    chances = np.minimum(importance * _KEPT_PER_GAME / importance.sum(), 1)
    kept = [i for i, chance in enumerate(chances) if rng.random() < chance]
    spots, offered = [], []
    for state, aggressors, menu in (game.decisions[i] for i in kept):
        raise_to = menu[2].to if menu[2] else None
        spots.append(
            describe_preflop(
                model.parameters.features,
                state,
                aggressors,
                legal_actions(state),
                raise_to,
            )
        )
        offered.append([action is not None for action in menu])
    return Solved(
        np.array(spots, np.float32),
        np.array(offered, np.float32),
        solution.strategies[kept],
        solution.ranges[kept],
        np.sqrt(importance / chances)[kept],
    )


def played_decisions(model: Model, hands: Iterable[Hand]) -> Played:
    spots, offered, classes, taken = [], [], [], []
    class_of = MEMBERS.argmax(axis=0)
    for hand in hands:
        state, aggressors = opening_state(hand.state.setup), Aggressors()
        for action in hand.state.actions:
            if state.actor is None:
                break
            legal = legal_actions(state)
            # The usual size stands in for the real one, which would give the action away.
            to, jam = preflop_sizes(model.parameters.sizing, state, aggressors, legal)
            is_jam = not to or action.to >= effective_all_in(state, legal.player)
            slot = {"f": 0, "cc": 1, "cbr": 3 if is_jam else 2}[action.kind]
            menu = [legal.call > 0, True, to is not None, jam is not None]
            if menu[slot]:
                spots.append(
                    describe_preflop(model.parameters.features, state, aggressors, legal, to)
                )
                offered.append(menu)
                classes.append(class_of[holding_index(*hand.holes[legal.player])])
                taken.append(slot)
            state, aggressors = act(state, action), aggressors.after(legal.player, action)
    return Played(
        np.array(spots, np.float32),
        np.array(offered, np.float32),
        np.array(classes),
        np.array(taken),
    )
