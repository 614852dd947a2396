"""`solve`, and what it reports. Never sent to the page."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import psutil

from holdem_core.cards.notation import HOLES
from holdem_core.coach.work import finished
from holdem_core.rules.setup import Structure
from holdem_core.solver.methods import Method
from holdem_core.solver.solution import Solution
from holdem_core.solver.spot import Spot
from holdem_core.study.settling import is_settled, plan, require_memory, settling, strategy_shown
from holdem_core.study.spots import rake_of, sizes_of, spot_of, table_of, with_locks

Report = Callable[[float], None]


class SolvedNode(NamedTuple):
    line: list[str]
    player: int
    actions: list[str]
    strategy: dict[str, list[float]]
    ev: dict[str, list[float]]


class Solved(NamedTuple):
    value: list[float]
    exploitability: float
    method: str
    nodes: list[SolvedNode]


def solve(
    board: str,
    pot: int,
    stack: int,
    oop: str,
    ip: str,
    *,
    bets: str | None = None,
    raises: str | None = None,
    full: bool = False,
    quick: bool = False,
    structure: Structure = "no-limit",
    big_blind: int | None = None,
    rake: float = 0,
    rake_cap: float | None = None,
    locks: Sequence[str] = (),
) -> Solved:
    """An equilibrium between two ranges, from the start of a flop, turn or river."""
    table = table_of(board, pot, stack, structure, big_blind)
    sizes = sizes_of(table.board, bets, raises)
    spot = spot_of(table, oop, ip, sizes, rake_of(rake, rake_cap))
    spot, method = plan(spot, full=full, quick=quick)
    return describe(solve_spot(with_locks(spot, locks), method), method)


def solve_spot(
    spot: Spot, method: Method, report: Report = lambda _: None, accuracy: float | None = None
) -> Solution:
    require_memory(spot, method, psutil.virtual_memory().available)
    return finished(settling(spot, method, accuracy), report)


def describe(solution: Solution, method: Method) -> Solved:
    ranges, nodes = solution.ranges(), []
    for point in solution.decisions():
        held = [
            (f"{high}{low}", at) for at, (low, high) in enumerate(HOLES) if ranges[point.player][at]
        ]
        strategy, ev = (
            {name: [round(row[at], digits) + 0.0 for row in table.values()] for name, at in held}
            for table, digits in (
                (strategy_shown(point), 5),
                (point.values(), 3),
            )
        )
        line, actions = list(map(str, point.line)), list(map(str, point.actions))
        nodes.append(SolvedNode(line, point.player, actions, strategy, ev))
    value = [round(solution.game_value(player), 3) + 0.0 for player in range(2)]
    return Solved(value, solution.exploitability(), _method_in_words(solution, method), nodes)


def _method_in_words(solution: Solution, method: Method) -> str:
    if not method.abstraction:
        return "full: exploitability is measured in the whole game, with these sizes"
    is_flop = len(solution.spot.state.board) == 3
    later = "a turn and river in buckets, with one raise each" if is_flop else "a river in buckets"
    error = f"an action's loss is off by about {method.error:.1%} of the pot"
    if not is_settled(solution, method):
        error = "it has not settled, so use fewer or smaller sizes, or solve it in full"
    return f"abstracted: exploitability is measured with {later}; {error}"
