"""`solve`, and what it reports."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import psutil

from holdem_core.arguments import require_kind
from holdem_core.cards.notation import HOLES
from holdem_core.errors import InvalidInput
from holdem_core.kernel.rows import Numbers
from holdem_core.rules.action import Action
from holdem_core.rules.setup import Structure
from holdem_core.rules.state import STREETS
from holdem_core.solver.methods import Method, fast_method, quick_method
from holdem_core.solver.solution import Solution
from holdem_core.solver.solve import Solve, bytes_needed
from holdem_core.solver.spot import Spot, with_one_later_raise
from holdem_core.study.spots import rake_of, sizes_of, spot_of, table_of, with_locks

Report = Callable[[float], None]

FULL = Method(None, 2000)
# The exploitability at which a full solve stops, by street.
_ACCURACY = {"flop": 0.003, "turn": 0.002, "river": 0.001}
_FIRST_CHECK, _MOST_OVERTIME = 40, 5
# A holding that gets to a decision less often than this has learnt no strategy there.
_NEVER = 1e-6
# A method's measured error does not hold where exploitability is this many times as large.
_UNSETTLED = 3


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


def plan(spot: Spot, *, full: bool = False, quick: bool = False) -> tuple[Spot, Method]:
    """A turn or river is solved in full unless it is to be quick. A flop only if asked."""
    require_kind("full", full, bool, "True or False")
    require_kind("quick", quick, bool, "True or False")
    if full and quick:
        raise InvalidInput("a solve is either full or quick, not both")
    street = STREETS[spot.state.street]
    if full or street == "river" or (street == "turn" and not quick):
        return spot, FULL
    if street == "flop":
        spot = spot._replace(sizes=with_one_later_raise(spot.sizes))
    return spot, quick_method(spot) if quick else fast_method(spot)


def solve_spot(
    spot: Spot, method: Method, report: Report = lambda _: None, accuracy: float | None = None
) -> Solution:
    """An abstraction gets its own iterations, and more while it is further off than its error."""
    _require_memory(spot, method)
    if method.abstraction:
        accuracy, check, likely_end = method.error, method.iterations, method.iterations
        method = method._replace(iterations=_MOST_OVERTIME * method.iterations)
    else:
        accuracy = accuracy or _ACCURACY[STREETS[spot.state.street]]
        check, likely_end = _FIRST_CHECK, 4 * _FIRST_CHECK
    work = Solve(spot, method)
    while work.progress < 1:
        work.step(until=check)
        report(work.iterations / likely_end)
        if work.iterations == check:
            excess = work.solution.exploitability() / accuracy
            if excess <= 1:
                break
            # Exploitability falls with about the square of the iterations.
            likely_end = max(int(check * excess**0.5), check + check // 10)
            check = min(likely_end, 2 * check)
    return work.solution


def describe(solution: Solution, method: Method) -> Solved:
    points, nodes = [solution], []
    ranges = solution.ranges()
    for point in points:
        held = [
            (f"{high}{low}", at) for at, (low, high) in enumerate(HOLES) if ranges[point.player][at]
        ]
        strategy, ev = (
            {name: [round(row[at], digits) + 0.0 for row in table.values()] for name, at in held}
            for table, digits in (
                (_strategy_shown(point, ranges[point.player]), 5),
                (point.values(), 3),
            )
        )
        line, actions = list(map(str, point.line)), list(map(str, point.actions))
        nodes.append(SolvedNode(line, point.player, actions, strategy, ev))
        points += [after for after in map(point.play, point.actions) if after.actions]
    value = [round(solution.game_value(player), 3) + 0.0 for player in range(2)]
    return Solved(value, solution.exploitability(), _method_in_words(solution, method), nodes)


def _strategy_shown(point: Solution, at_root: Numbers) -> dict[Action, Numbers]:
    """A holding that never gets here takes its most valuable action, unless it is locked."""
    strategy, values = point.strategy(), point.values()
    if point.line in point.spot.locks:
        return strategy
    for holding, reach in enumerate(point.ranges()[point.player]):
        if reach < _NEVER * at_root[holding]:
            _, best = max((row[holding], -at) for at, row in enumerate(values.values()))
            for at, row in enumerate(strategy.values()):
                row[holding] = at == -best
    return strategy


def _method_in_words(solution: Solution, method: Method) -> str:
    if not method.abstraction:
        return "full: exploitability is measured in the whole game, with these sizes"
    is_flop = len(solution.spot.state.board) == 3
    later = "a turn and river in buckets, with one raise each" if is_flop else "a river in buckets"
    error = f"an action's loss is off by about {method.error:.1%} of the pot"
    if solution.exploitability() > _UNSETTLED * method.error:
        error = "it has not settled, so use fewer or smaller sizes, or solve it in full"
    return f"abstracted: exploitability is measured with {later}; {error}"


def _require_memory(spot: Spot, method: Method) -> None:
    needed, free = bytes_needed(spot, method), psutil.virtual_memory().available
    if needed > free:
        is_full_flop = not method.abstraction and len(spot.state.board) == 3
        raise InvalidInput(
            f"this tree needs {needed / 1e9:,.1f} GB of memory, and {free / 1e9:,.1f} GB is free: "
            f"use fewer sizes or narrower ranges{', or do not solve it in full' * is_full_flop}"
        )
