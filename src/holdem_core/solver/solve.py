"""From a spot to its solution, all at once or a step at a time."""

from holdem_core.kernel.board import ranked_board
from holdem_core.kernel.rows import zeros
from holdem_core.kernel.solver import Game, Solver
from holdem_core.solver.solution import Solution
from holdem_core.solver.spot import Spot
from holdem_core.solver.tree import tree_of

# An iteration's time goes with the solver's size. This much is about a tenth of a second in a page.
_BYTES_IN_A_STEP = 100 << 20


class Solve:
    """The answer does not depend on how the work is cut up, so it can start again anywhere."""

    def __init__(self, spot: Spot, iterations: int) -> None:
        game = _game(spot)
        self._solver, self._iterations = Solver(game), iterations
        self.iterations_in_a_step = max(_BYTES_IN_A_STEP // game.solver_bytes, 1)
        self.solution = Solution(tree_of(spot), self._solver)
        """As far as the work has got."""

    @property
    def progress(self) -> float:
        return self._solver.iterations / self._iterations

    def step(self, until: float = 1.0) -> None:
        """Works for a moment, and not beyond this progress."""
        left = int(until * self._iterations) - self._solver.iterations
        self._solver.iterate(min(max(left, 0), self.iterations_in_a_step))

    def finish(self) -> Solution:
        self._solver.iterate(self._iterations - self._solver.iterations)
        return self.solution


def bytes_needed(spot: Spot) -> int:
    return _game(spot).solver_bytes


def _game(spot: Spot) -> Game:
    tree, board = tree_of(spot), ranked_board(spot.state.board)
    nodes = list(tree.nodes)
    for line, (probability, strategy) in spot.locks.items():
        at = tree.node_after(line)
        table = sum([strategy[action] for action in tree.actions_after(line)], zeros(0))
        nodes[at] = nodes[at]._replace(lock_probability=probability, lock=table)
    is_estimated = spot.sizes.river_estimate is not None
    standings = [board.standing(one) for one in reversed(spot.ranges)] if is_estimated else []
    return Game(board, nodes, tree.street_count, spot.ranges, standings)
