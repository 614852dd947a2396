"""From a preflop spot to its solution, all at once or a step at a time."""

import json
import os
from array import array
from functools import cache
from math import isfinite

from holdem_core.cards.classes import CLASSES
from holdem_core.errors import InvalidInput
from holdem_core.kernel.preflop import Equities, PreflopSolver
from holdem_core.kernel.rows import Numbers, zeros
from holdem_core.rules.sizes import effective_all_in
from holdem_core.solver.preflop.solution import PreflopSolution
from holdem_core.solver.preflop.spot import PreflopSpot
from holdem_core.solver.preflop.tree import PreflopTree
from holdem_core.solver.spot import Line, Lock

# Deep stacks settle more slowly. A small tree gets more, for no more work than a large one takes.
_ITERATIONS_PER_BIG_BLIND, _FEWEST_ITERATIONS, _MOST_ITERATIONS, _LARGE_TREE = 3, 200, 500, 500
EQUITIES_FILE = os.path.join(os.path.dirname(os.path.dirname(__file__)), "data", "equities.json")
# Side lines are most of a large tree. They are rare, and are visited as seldom as this in all.
_NODES_FOR_A_PERIOD, _FEWEST_SIDE_VISITS = 120, 50
# About a tenth of a second in a page.
_NODES_IN_A_STEP = 50_000


class PreflopSolve:
    """The answer does not depend on how the work is cut up, so it can start again anywhere."""

    def __init__(
        self, spot: PreflopSpot, iterations: int | None = None, tree: PreflopTree | None = None
    ) -> None:
        """`tree` is the spot's, if it has been walked already to place the locks."""
        state, any_two = spot.state, array("d", [1.0]) * CLASSES
        if state.board or state.actor is None:
            raise InvalidInput("a preflop solve needs a player to act before the flop")
        if not state.pot:
            raise InvalidInput("there is no blind or ante to play for")
        self._ranges = {p: spot.ranges.get(p, any_two) for p in range(len(state.stacks))}
        for player, weights in self._ranges.items():
            _require_row(f"p{player + 1}'s range", weights)
            if not any(weights):
                raise InvalidInput(f"p{player + 1}'s range is empty")
        self._tree = tree or PreflopTree(spot)
        nodes = len(self._tree.actions)
        big_blinds = effective_all_in(state, state.actor) // state.setup.big_blind
        needed = max(_ITERATIONS_PER_BIG_BLIND * big_blinds, _FEWEST_ITERATIONS)
        affordable = needed * max(_LARGE_TREE, nodes) // nodes
        self._iterations = iterations or min(affordable, _MOST_ITERATIONS)
        self._solver = PreflopSolver(
            self._tree.layout,
            [_scaled(weights) for weights in self._ranges.values()],
            dict(self._lock(line, lock) for line, lock in spot.locks.items()),
            class_equities(),
            spot.realisation,
            min(1 + nodes // _NODES_FOR_A_PERIOD, self._iterations // _FEWEST_SIDE_VISITS),
        )

    @property
    def progress(self) -> float:
        return self._solver.iterations / self._iterations

    def step(self) -> None:
        """Works for a moment."""
        some = max(_NODES_IN_A_STEP // len(self._tree.actions), 1)
        self._solver.iterate(min(some, self._iterations - self._solver.iterations))

    def finish(self) -> PreflopSolution:
        self._solver.iterate(self._iterations - self._solver.iterations)
        tree, results = self._tree, self._solver.results()
        if tree.chip_layout:
            self._solver.take_payoffs(tree.chip_layout)
            results = results._replace(values_in_chips=self._solver.results().values)
            self._solver.take_payoffs(tree.layout)
        return PreflopSolution(tree, results, tree.root, self._ranges)

    def _lock(self, line: Line, lock: Lock) -> tuple[int, tuple[float, Numbers]]:
        """An action that the lock leaves out is never taken."""
        node = self._tree.node_after(line)
        for action, row in lock.strategy.items():
            self._tree.node_after([action], node)
            _require_row(f"the lock's '{action}'", row)
        totals = map(sum, zip(*lock.strategy.values(), strict=True))
        if not lock.strategy or any(abs(total - 1) > 1e-3 for total in totals):
            raise InvalidInput("a lock's chances must add up to 1 for each hand")
        if not 0 <= lock.probability <= 1:
            raise InvalidInput(f"a lock's probability is from 0 to 1, not {lock.probability}")
        rows = [lock.strategy.get(action, zeros(CLASSES)) for action in self._tree.actions[node]]
        return node, (lock.probability, array("d", [x for row in rows for x in row]))


def _require_row(what: str, row: Numbers) -> None:
    if len(row) != CLASSES or not isfinite(sum(row)) or min(row) < 0:
        raise InvalidInput(f"{what} needs {CLASSES} numbers, none of them negative")


@cache
def class_equities() -> Equities:
    with open(EQUITIES_FILE, encoding="utf-8") as file:
        stored = json.load(file)
    step = 1 / stored["stepsPerUnit"]
    tables = (stored["headsUp"], stored["multiway"])
    return Equities(*[array("d", [n * step for row in table for n in row]) for table in tables])


def _scaled(weights: Numbers) -> Numbers:
    """The kernel's floats could not hold the weights of a very rare line."""
    most = max(weights)
    return array("d", [max(weight / most, 1e-9) for weight in weights])
