"""`holdem solve`."""

from typing import Annotated

import typer

from holdem_core.cli.output import AsJson, print_json, progress_bar
from holdem_core.cli.strategy_grid import print_decision
from holdem_core.errors import InvalidInput
from holdem_core.rules.setup import Structure
from holdem_core.solver.tree import tree_of
from holdem_core.study.notation import parse_line
from holdem_core.study.settling import plan
from holdem_core.study.solve import describe, solve_spot
from holdem_core.study.spots import rake_of, sizes_of, spot_of, table_of, with_locks

_BETS = "Percentages of the pot, or allin, with / between streets."
_RAISES = "The same, of the pot after calling."
_LOCK = "'LINE > ACTION = RANGE', such as 'cc > cbr 677 = QQ+,A5s:0.5'. May be repeated."


def _chips(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise typer.BadParameter(
            "write whole chips. For big blinds, multiply every amount by 100: 5.5 is 550"
        ) from None


def solve(
    *,
    board: Annotated[str, typer.Option(help="Three, four or five cards, such as KdTd6d.")],
    pot: Annotated[int, typer.Option(parser=_chips, metavar="CHIPS", help="In whole chips.")],
    stack: Annotated[
        int, typer.Option(parser=_chips, metavar="CHIPS", help="The effective stack.")
    ],
    oop: Annotated[str, typer.Option(metavar="RANGE", help="The player who acts first.")],
    ip: Annotated[str, typer.Option(metavar="RANGE", help="The player who acts last.")],
    bets: Annotated[str | None, typer.Option(help=_BETS, show_default="33,75, then 75")] = None,
    raises: Annotated[str | None, typer.Option(help=_RAISES, show_default="60/60/100")] = None,
    full: Annotated[bool, typer.Option("--full", help="No abstraction: minutes.")] = False,
    quick: Annotated[bool, typer.Option("--quick", help="A coarser abstraction.")] = False,
    structure: Annotated[Structure, typer.Option(help="The betting limit.")] = "no-limit",
    big_blind: Annotated[int | None, typer.Option(help="The least bet, in chips.")] = None,
    rake: Annotated[float, typer.Option(help="A percentage of the pot.")] = 0,
    rake_cap: Annotated[float | None, typer.Option(help="In chips.")] = None,
    locks: Annotated[list[str] | None, typer.Option("--lock", help=_LOCK)] = None,
    line: Annotated[str, typer.Option(help="Show the decision after, say, 'cc, cbr 677'.")] = "",
    as_json: AsJson = False,
) -> None:
    """Solve a flop, turn or river between two ranges."""
    table = table_of(board, pot, stack, structure, big_blind)
    sizes = sizes_of(table.board, bets, raises)
    spot = spot_of(table, oop, ip, sizes, rake_of(rake, rake_cap))
    spot, method = plan(spot, full=full, quick=quick)
    spot, shown = with_locks(spot, locks or ()), parse_line(line)
    if not tree_of(spot).actions_after(shown):
        raise InvalidInput(f"nobody is to act on this street after '{line}'")
    with progress_bar("Solving") as report:
        solution = solve_spot(spot, method, report)
    solved = describe(solution, method)
    if as_json:
        print_json({**solved._asdict(), "nodes": [node._asdict() for node in solved.nodes]})
        return
    print_decision(solution.play(*shown))
    first, last = solved.value
    print(f"\nValue of the spot: {first:,.1f} out of position, {last:,.1f} in position")
    print(f"Exploitability: {solved.exploitability:.2%} of the pot\nMethod: {solved.method}")
