"""`python -m tools.solves MEASURE FOLDER`. A row is printed as each spot is done."""

import argparse
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path

import numpy as np

from holdem_core.solver.methods import Method, fast_method, quick_method
from holdem_core.solver.solution import Solution
from holdem_core.solver.solve import Solve, bytes_needed
from holdem_core.solver.spot import Line, Lock, Spot
from holdem_core.study.settling import FULL, plan
from holdem_core.study.solve import solve_spot
from tools.bench.comparison import processor_time
from tools.solves.reference import Reference, load_references, reference_of, save_reference
from tools.solves.spots import random_spots

Row = tuple[str, list[float]]
Plan = Callable[[Spot], tuple[Spot, Method]]
PLANS: dict[str, Plan] = {
    "full": lambda spot: (spot, FULL),
    "fast": lambda spot: (capped := _capped(spot), fast_method(capped)),
    "small": lambda spot: (capped := _capped(spot), fast_method(capped, is_small=True)),
    "quick": lambda spot: (_capped(spot), quick_method(spot)),
}
# That of the independent solver's references.
_ACCURACY = 0.004


def _capped(spot: Spot) -> Spot:
    return plan(spot)[0]


def _solved(spot: Spot, method: Method) -> Solution:
    """An abstraction gets its fixed iterations alone, as in the page."""
    if method.abstraction:
        return Solve(spot, method).finish()
    return solve_spot(spot, method, accuracy=_ACCURACY)


def make(folder: Path, number: int, cards: int, seed: int) -> None:
    """Spots that are there already are kept, so an interrupted run resumes."""
    for name, spot in islice(random_spots(seed, cards), number):
        if not (folder / f"{name}.json.gz").exists():
            save_reference(reference_of(name, solve_spot(spot, FULL)), folder)
            print(name, flush=True)


def errors(references: list[Reference], planned: Plan) -> Iterator[Row]:
    for reference in references:
        spot, method = planned(reference.spot)
        seconds, solution = processor_time(partial(_solved, spot, method))
        shares = (*reference.errors_of(solution), solution.exploitability())
        megabytes = bytes_needed(solution.spot, method) / 2**20
        yield reference.name, [*[100 * share for share in shares], seconds, megabytes]
        del solution


def best_responses(references: list[Reference]) -> Iterator[Row]:
    """One player's fast flop strategy is locked, and all the rest is solved in full."""
    for reference in references:
        spot, losses = reference.spot, []
        fast = _solved(*plan(spot))
        for player, fair in enumerate(reference.stored["value"]):
            locked = spot._replace(locks=dict(_locks(fast, player)))
            value = _solved(locked, FULL).game_value(player)
            losses.append(100 * (fair - value) / spot.state.pot)
        yield reference.name, losses


def _locks(here: Solution, player: int) -> Iterator[tuple[Line, Lock]]:
    if here.actions and here.player == player:
        yield here.line, Lock(1.0, here.strategy())
    for action in here.actions:
        yield from _locks(here.play(action), player)


def show(title: str, columns: str, rows: Iterable[Row]) -> None:
    print(f"\n{title:32}" + "".join(f"{column:>10}" for column in columns.split()))
    table = []
    for name, numbers in rows:
        table.append(numbers)
        print(f"{name:32}" + "".join(f"{number:10.2f}" for number in numbers), flush=True)
    for name, summary in (("mean", np.mean(table, axis=0)), ("worst", np.max(table, axis=0))):
        print(f"{name:32}" + "".join(f"{number:10.2f}" for number in summary))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.solves")
    parser.add_argument("measure", choices=("make", *PLANS, "response"))
    parser.add_argument("folder", type=Path, help="of full solves")
    parser.add_argument("--only", default="", help="the solves whose names have this in them")
    parser.add_argument("--count", type=int, default=6, help="how many to make")
    parser.add_argument("--cards", type=int, default=3, choices=(3, 4), help="on their boards")
    parser.add_argument("--seed", type=int, default=3)
    options = parser.parse_args()
    if options.measure == "make":
        make(options.folder, options.count, options.cards, options.seed)
        return
    references = [one for one in load_references(options.folder) if options.only in one.name]
    if not references:
        parser.error(f"{options.folder} has no such solves")
    if options.measure == "response":
        show("% of the pot lost", "first last", best_responses(references))
        return
    rows = errors(references, PLANS[options.measure])
    show("% of the pot", "loss banded value exploit seconds MB", rows)


main()
