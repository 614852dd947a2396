"""Preflop spots with the right play for each class: solved ones, and the professionals' own."""

from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np

from holdem_core.cards.classes import CLASSES, class_of
from holdem_core.rules.action import CALL, FOLD, Action
from holdem_core.rules.betting import act, actor_of, legal_actions
from holdem_core.rules.hand import Hand
from holdem_core.rules.posting import opening_state
from holdem_core.rules.sizes import effective_all_in
from holdem_core.rules.state import State
from holdem_core.solver.preflop.solution import PreflopSolution
from holdem_core.strategy.aggressors import Aggressors
from holdem_core.strategy.model import Model
from holdem_core.strategy.preflop_features import describe_preflop
from holdem_core.strategy.preflop_solving import is_open_limp, limping_chances, solution_at
from holdem_core.strategy.sizing import preflop_sizes
from tools.paths import PACKAGE
from tools.train.blocks import sampled
from tools.train.classes import COMBINATIONS, Floats
from tools.train.preflop_games import odd_size, random_setup

SLOTS = range(4)
FOLD_SLOT, CALL_SLOT, RAISE_SLOT, JAM_SLOT = SLOTS
_BLOCKS, _HANDS_PER_BLOCK = 26, 100
_SEATS = {2: 26, 3: 12, 4: 7, 5: 7, 6: 24, 7: 4, 8: 4, 9: 10, 10: 6}
_DEPTHS = [(2, 30), (6, 60), (25, 250), (70, 160)]
# How a sampled hand is played: far more loosely than it should be, to reach the odd spots.
_LIMPS, _ODD_SIZES, _DEEP_JAMS, _EXPLORING = 0.2, 0.2, 0.4, 0.12
# At some tables nearly everyone calls, which solved play would never show.
_LOOSE_TABLES, _LOOSE_CALLS = 0.05, 0.75
_KEPT_PER_SOLVE = 60
# Fewer than a chart gets: the network could not hold any more detail.
_ITERATIONS = 120
# Rare spots are kept, and count, more than their frequency alone would have it.
_REACH_POWER = 0.4
# A solve has one first decision, which is the commonest in play.
_FIRST_IN_WEIGHT = 5
# A slip is a rare choice made with far less care: its temperature is a share of the pot. Slips
# order the hands that never take an action, which a style's leaning then reaches in that order.
_SLIPS, _SLIP_TEMPERATURE = 0.015, 0.3


class Solved(NamedTuple):
    spots: Floats
    offered: Floats
    """[spot, action]"""
    strategies: Floats
    ranges: Floats
    weights: Any


class Played(NamedTuple):
    spots: Floats
    offered: Floats
    classes: np.ndarray
    taken: np.ndarray


def solved_spots(model: Model, blocks: int = _BLOCKS) -> Solved:
    parts = model.parameters.sizing, model.parameters.preflop_solving, model.parameters.features
    known = repr((parts, model.files["preflop_realisation"]))
    inputs: list[Path | str] = [PACKAGE / "strategy" / "preflop_features.py", known]
    return Solved(
        *sampled("spots", partial(solve_hand, model), range(blocks), _HANDS_PER_BLOCK, inputs)
    )


def solve_hand(model: Model, seed: int) -> Iterator[Solved]:
    """Plays one random line, and samples each solve that it takes."""
    rng = Random(seed)
    model = _changed(model, "preflop_solving", iterations=_ITERATIONS)
    if rng.random() < _DEEP_JAMS:
        # Bots never move all-in for many pots, but must be able to read a player who does.
        model = _changed(model, "sizing", largest_jam=float("inf"))
    state = opening_state(random_setup(rng, _SEATS, _DEPTHS))
    is_loose = rng.random() < _LOOSE_TABLES
    for _ in range(0 if is_loose else rng.randrange(len(state.stacks) - 1)):
        state = state if state.actor is None else act(state, FOLD)
    limps = _LOOSE_CALLS if is_loose else _LIMPS
    if state.actor is not None and is_open_limp(state) and rng.random() < limps:
        state = act(state, CALL)
    while state.actor is not None:
        odd = odd_size(rng, state) if rng.random() < _ODD_SIZES else None
        solution = solution_at(model, state, Action.raise_to(odd) if odd else None)
        if solution.root == state:
            yield from _samples(model, rng, solution)
        shares = _frequencies(solution) + _EXPLORING
        actions = [a for a in solution.actions if a != FOLD or not _is_unopened(state)]
        (action,) = rng.choices(actions, shares[-len(actions) :])
        is_call = is_loose and not _is_unopened(state) and rng.random() < _LOOSE_CALLS
        state = act(state, CALL if is_call else action)


def _is_unopened(state: State) -> bool:
    return all(action == FOLD for action in state.actions)


def _changed(model: Model, group: str, **values: float) -> Model:
    parameters = model.files["parameters"]
    return model.with_files(parameters=parameters | {group: parameters[group] | values})


def _frequencies(solution: PreflopSolution) -> Any:
    held = np.array(solution.ranges[actor_of(solution.state)]) * COMBINATIONS
    return np.array(list(solution.strategy().values())) @ held / held.sum()


def _samples(model: Model, rng: Random, root: PreflopSolution) -> Iterator[Solved]:
    decisions, waiting = [], [(root, 1.0)]
    for solution, reach in waiting:
        if solution.actions and not solution.is_trimmed:
            decisions += [(solution, reach)] * (len(solution.actions) > 1)
            waiting += [
                (solution.play(action), reach * max(share, 1e-3))
                for action, share in zip(solution.actions, _frequencies(solution), strict=True)
            ]
        elif FOLD in solution.actions:
            waiting.append((solution.play(FOLD), reach))
    importance = np.array([reach for _, reach in decisions]) ** _REACH_POWER
    chances = np.minimum(importance * _KEPT_PER_SOLVE / max(importance.sum(), 1), 1)
    for (solution, _), weight, chance in zip(decisions, importance, chances, strict=True):
        if rng.random() < chance:
            yield _sample(model, solution, weight / chance)


def _sample(model: Model, solution: PreflopSolution, weight: float) -> Solved:
    state, legal = solution.state, legal_actions(solution.state)
    values = np.array(list(solution.values().values()))
    slips = np.exp((values - values.max(axis=0)) / (_SLIP_TEMPERATURE * state.pot))
    slots = [_slot(state, action) for action in solution.actions]
    strategies = np.zeros((len(SLOTS), CLASSES))
    strategies[slots] = (1 - _SLIPS) * np.array(list(solution.strategy().values()))
    strategies[slots] += _SLIPS * slips / slips.sum(axis=0)
    if is_open_limp(state):
        strategies *= 1 - np.array(limping_chances(model))
        strategies[CALL_SLOT] = limping_chances(model)
    to = solution.actions[slots.index(RAISE_SLOT)].to if RAISE_SLOT in slots else None
    own = np.array(solution.ranges[legal.player])
    return Solved(
        np.array(describe_preflop(model.parameters.features, state, _aggressors(state), legal, to)),
        np.array([slot in slots or slot == CALL_SLOT for slot in SLOTS]),
        strategies.astype(np.float32),
        own / own.max(),
        weight * (_FIRST_IN_WEIGHT if _is_unopened(state) else 1),
    )


def _slot(state: State, action: Action) -> int:
    if not action.to:
        return FOLD_SLOT if action == FOLD else CALL_SLOT
    return JAM_SLOT if action.to >= effective_all_in(state, actor_of(state)) else RAISE_SLOT


def _aggressors(state: State) -> Aggressors:
    now, aggressors = opening_state(state.setup), Aggressors()
    for action in state.actions:
        now, aggressors = act(now, action), aggressors.after(actor_of(now), action)
    return aggressors


def played_decisions(model: Model, hands: Iterable[Hand]) -> Played:
    spots, offered, classes, taken = [], [], [], []
    for hand in hands:
        state, aggressors = opening_state(hand.state.setup), Aggressors()
        for action in hand.state.actions:
            if state.actor is None:
                break
            legal, slot = legal_actions(state), _slot(state, action)
            # The usual size stands in for the real one, which would give the action away.
            to, jam = preflop_sizes(model.parameters.sizing, state, legal, len(aggressors.raisers))
            slot = JAM_SLOT if slot == RAISE_SLOT and not to else slot
            menu = [legal.call > 0, True, to is not None, jam is not None]
            if menu[slot]:
                features = model.parameters.features
                spots.append(describe_preflop(features, state, aggressors, legal, to))
                offered.append(menu)
                classes.append(class_of(hand.holes[legal.player]))
                taken.append(slot)
            state, aggressors = act(state, action), aggressors.after(legal.player, action)
    return Played(
        np.array(spots, np.float32),
        np.array(offered, np.float32),
        np.array(classes),
        np.array(taken),
    )
