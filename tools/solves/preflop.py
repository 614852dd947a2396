"""`python -m tools.solves.preflop MEASURE`: how far off a preflop action's value is."""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from random import Random
from typing import Any

import numpy as np

from holdem_core.kernel.rows import Numbers
from holdem_core.rules.action import CALL, FOLD, Action
from holdem_core.rules.betting import act, actor_of, legal_actions
from holdem_core.rules.posting import opening_state
from holdem_core.rules.setup import Stakes
from holdem_core.rules.sizes import raise_count
from holdem_core.rules.state import State
from holdem_core.rules.streets import collect
from holdem_core.strategy.model import shipped_model
from holdem_core.strategy.preflop_solving import solution_at, solved_play
from tools.train.classes import COMBINATIONS, equity_against
from tools.train.flop_samples import flop_ranges, on_flops
from tools.train.preflop_games import BIG_BLIND, random_setup

Values = Mapping[Action, Numbers]

MODEL = shipped_model()
_TABLES, _SEATS, _DEPTHS = 40, {2: 2, 3: 1, 6: 4, 9: 1}, [(5, 30), (20, 200)]
_MANY_ITERATIONS = 2000
# As for flops: an action that loses more than this share of the pot is plainly wrong anyway.
_LARGEST_LOSS = 0.25
# Added to each action's frequency, so that re-raised pots are met often enough to measure.
_EXPLORING = 0.25
# Six seats: the depth, and whether each player in turn folds or raises. The next one calls.
_CALLS = {
    "big blind v button, 100 bb": (100, "fffrf"),
    "button v big blind's 3-bet, 100 bb": (100, "fffrfr"),
    "under the gun v a 3-bet, 100 bb": (100, "rrffff"),
    "big blind v under the gun, 30 bb": (30, "rffff"),
}
_BATCHES, _SOLVED_FLOPS, _UNSOLVED_FLOPS = 8, 12, 150


def _decisions() -> Iterator[State]:
    """Along one line at each random table, from a random opener."""
    for seed in range(_TABLES):
        rng = Random(f"errors {seed}")
        state = opening_state(random_setup(rng, _SEATS, _DEPTHS))
        for _ in range(rng.randrange(len(state.stacks) - 1)):
            state = state if state.actor is None else act(state, FOLD)
        while state.actor is not None:
            solution = solution_at(MODEL, state)
            if len(solution.actions) > 1:
                yield state
            held = np.array(solution.ranges[state.actor]) * COMBINATIONS
            odds = np.array([*solution.strategy().values()]) @ held / held.sum() + _EXPLORING
            first = int(set(state.actions) <= {FOLD} and solution.actions[0] == FOLD)
            state = act(state, rng.choices(solution.actions[first:], odds[first:])[0])


def _gaps(state: State, found: Values, true: Values) -> tuple[Any, Any]:
    """The error of each action's loss with each class, as a share of the pot, and its weight."""
    shared = [action for action in true if action in found]
    tables = [np.array([values[action] for action in shared]) for values in (found, true)]
    found_loss, true_loss = ((table.max(axis=0) - table) / state.pot for table in tables)
    held = np.array(solution_at(MODEL, state).ranges[actor_of(state)]) * COMBINATIONS
    weights = held * (true_loss < _LARGEST_LOSS)
    return np.abs(found_loss - true_loss).ravel(), (weights / weights.sum()).ravel()


def _compare(pair: Callable[[State], tuple[Values, Values]]) -> None:
    by_kind = defaultdict(list)
    for state in _decisions():
        kind = ("unraised", "facing a raise", "facing a re-raise")[min(raise_count(state), 2)]
        by_kind[kind].append(_gaps(state, *pair(state)))
    by_kind["all"] = [one for some in by_kind.values() for one in some]
    print(f"{'% of the pot':20}{'decisions':>10}{'mean':>8}{'rms':>8}{'95th':>8}")
    for kind, some in by_kind.items():
        gaps, weights = 100 * np.hstack(some)
        mean, square = (np.average(gaps**power, weights=weights) for power in (1, 2))
        high = np.quantile(gaps, 0.95, weights=weights, method="inverted_cdf")
        print(f"{kind:20}{len(some):10}{mean:8.2f}{square**0.5:8.2f}{high:8.2f}")


def convergence() -> None:
    parameters = MODEL.files["parameters"]
    solving = parameters["preflop_solving"] | {"iterations": _MANY_ITERATIONS}
    patient = MODEL.with_files(parameters=parameters | {"preflop_solving": solving})
    _compare(lambda at: (solution_at(MODEL, at).values(), solution_at(patient, at).values()))


def rounding() -> None:
    _compare(lambda at: (solved_play(MODEL, at).values, solution_at(MODEL, at).values()))


def realisation() -> None:
    """A call that ends the betting, beside what it wins on solved flops."""
    print(f"{'% of the pot on the flop':36}{'rms':>8}{'bias':>8}{'noise':>8}")
    for name, (depth, line) in _CALLS.items():
        stakes = Stakes("no-limit", BIG_BLIND // 2, BIG_BLIND)
        state = opening_state(stakes.setup([depth * BIG_BLIND] * 6))
        for deed in line:
            raises = [action for action in solution_at(MODEL, state).actions if action.to]
            state = act(state, raises[0] if deed == "r" else FOLD)
        figures = _call_error(Random(name), state)
        print(f"{name:36}" + "".join(f"{100 * figure:8.2f}" for figure in figures), flush=True)


def _call_error(rng: Random, state: State) -> tuple[float, float, float]:
    """Over classes: the root mean square without the flops' noise, the mean, and that noise."""
    solution, (player, call, _) = solution_at(MODEL, state), legal_actions(state)
    called, values = solution.play(CALL), solution.values()
    side, pot = called.state.live.index(player), collect(called.state).pot
    loss = np.max([*values.values()], axis=0) - values[CALL]
    weights = np.array(solution.ranges[player]) * COMBINATIONS * (loss < _LARGEST_LOSS * state.pot)
    batches = [on_flops(rng, called, _SOLVED_FLOPS, _UNSOLVED_FLOPS) for _ in range(_BATCHES)]
    gains, luck, _ = (np.array(field)[..., side, :] for field in zip(*batches, strict=True))
    shares = equity_against(flop_ranges(called)[1 - side]) + _without_luck(gains, luck, weights)
    gaps = (np.array(values[CALL]) + call - pot * shares) / pot
    noise = np.average(gaps.var(axis=0, ddof=1) / _BATCHES, weights=weights)
    square = np.average(gaps.mean(axis=0) ** 2, weights=weights)
    return max(square - noise, 0) ** 0.5, np.average(gaps.mean(axis=0), weights=weights), noise**0.5


def _without_luck(gains: Any, luck: Any, weights: Any) -> Any:
    """Takes off what luck explains of the differences between batches (a control variate)."""
    by_class, root = np.moveaxis(luck, 1, 2), np.sqrt(weights)
    known = ((by_class - by_class.mean(axis=0)) * root[:, None]).reshape(-1, luck.shape[1])
    worth = np.linalg.lstsq(known, ((gains - gains.mean(axis=0)) * root).ravel())[0]
    return gains - by_class @ worth


if __name__ == "__main__":
    measures = {one.__name__: one for one in (convergence, rounding, realisation)}
    parser = argparse.ArgumentParser(prog="python -m tools.solves.preflop")
    parser.add_argument("measure", choices=measures)
    measures[parser.parse_args().measure]()
