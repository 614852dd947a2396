"""From a spot to its solution, all at once or a step at a time."""

from holdem_core.kernel.rows import zeros
from holdem_core.kernel.solver import Game, Solver
from holdem_core.solver.methods import Method
from holdem_core.solver.solution import Solution
from holdem_core.solver.spot import Spot
from holdem_core.solver.tree import tree_of

# An iteration's time goes with the solver's size. This much is about a tenth of a second in a page.
_BYTES_IN_A_STEP = 200 << 20


class Solve:
    """The answer does not depend on how the work is cut up, so it can start again anywhere."""

    def __init__(self, spot: Spot, method: Method) -> None:
        game = _game(spot, method)
        self._solver, self._iterations = Solver(game), method.iterations
        self._iterations_in_a_step = max(_BYTES_IN_A_STEP // game.solver_bytes, 1)
        self.solution = Solution(spot, tree_of(spot), self._solver)
        """As far as the work has got."""

    @property
    def iterations(self) -> int:
        return self._solver.iterations

    @property
    def progress(self) -> float:
        return self.iterations / self._iterations

    def step(self, until: int | None = None) -> None:
        """Works for a moment, and not beyond this many iterations."""
        left = min(until or self._iterations, self._iterations) - self.iterations
        self._solver.iterate(min(left, self._iterations_in_a_step))

    def finish(self) -> Solution:
        self._solver.iterate(self._iterations - self.iterations)
        return self.solution


def bytes_needed(spot: Spot, method: Method) -> int:
    return _game(spot, method).solver_bytes


def _game(spot: Spot, method: Method) -> Game:
    tree = tree_of(spot)
    nodes = list(tree.nodes)
    for line, (probability, strategy) in spot.locks.items():
        at = tree.node_after(line)
        table = sum([strategy[action] for action in tree.actions[at]], zeros(0))
        nodes[at] = nodes[at]._replace(lock_probability=probability, lock=table)
    return Game(spot.state.board, nodes, tree.street_count, spot.ranges, method.abstraction)
