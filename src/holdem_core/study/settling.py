"""How finely a person's spot is solved, and for how long."""

from operator import mul

from holdem_core.arguments import require_kind
from holdem_core.coach.work import Steps
from holdem_core.errors import InvalidInput
from holdem_core.kernel.rows import Numbers
from holdem_core.rules.action import Action
from holdem_core.rules.state import STREETS
from holdem_core.solver.methods import Method, fast_method, quick_method
from holdem_core.solver.solution import Solution
from holdem_core.solver.solve import Solve, bytes_needed
from holdem_core.solver.spot import Spot, with_one_later_raise

FULL = Method(None, 2000)
# The exploitability at which a full solve stops, by street.
_ACCURACY = {"flop": 0.003, "turn": 0.002, "river": 0.001}
_FIRST_CHECK, _MOST_OVERTIME = 40, 5
# A holding that gets to a decision less often than this has learnt no strategy there.
_NEVER = 1e-6
# A method's measured error does not hold where exploitability is this many times as large.
_UNSETTLED = 3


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


def settling(spot: Spot, method: Method, accuracy: float | None = None) -> Steps[Solution]:
    """An abstraction gets its own iterations, and more while it is further off than its error."""
    if method.abstraction:
        accuracy, check, likely_end = method.error, method.iterations, method.iterations
        method = method._replace(iterations=_MOST_OVERTIME * method.iterations)
    else:
        accuracy = accuracy or _ACCURACY[STREETS[spot.state.street]]
        check, likely_end = _FIRST_CHECK, 4 * _FIRST_CHECK
    work = Solve(spot, method)
    while work.progress < 1:
        work.step(until=check)
        yield work.iterations / likely_end
        if work.iterations == check:
            excess = work.solution.exploitability() / accuracy
            if excess <= 1:
                break
            # Exploitability falls with about the square of the iterations.
            likely_end = max(int(check * excess**0.5), check + check // 10)
            check = min(likely_end, 2 * check)
    return work.solution


def is_settled(solution: Solution, method: Method) -> bool:
    return not method.abstraction or solution.exploitability() <= _UNSETTLED * method.error


def require_memory(spot: Spot, method: Method, free: int) -> None:
    if (needed := bytes_needed(spot, method)) > free:
        is_full_flop = not method.abstraction and len(spot.state.board) == 3
        raise InvalidInput(
            f"this tree needs {needed / 1e9:,.1f} GB of memory, and {free / 1e9:,.1f} GB is free: "
            f"use fewer sizes or narrower ranges{', or do not solve it in full' * is_full_flop}"
        )


def strategy_shown(point: Solution) -> dict[Action, Numbers]:
    """A holding that never gets here takes its most valuable action, unless it is locked."""
    strategy, values = point.strategy(), point.values()
    if point.line in point.spot.locks:
        return strategy
    at_root = point.spot.ranges[point.player]
    is_solved = map(any, zip(*strategy.values(), strict=True))
    least = map(mul, at_root, is_solved)
    for holding, (reach, start) in enumerate(zip(point.ranges()[point.player], least, strict=True)):
        if reach < _NEVER * start:
            _, best = max((row[holding], -at) for at, row in enumerate(values.values()))
            for at, row in enumerate(strategy.values()):
                row[holding] = at == -best
    return strategy
