"""`holdem equity`."""

from typing import Annotated

import typer

from holdem_core.cli.output import AsJson, print_json, print_table, progress_bar
from holdem_core.kernel.equity import count_equity, parse_matchup

_HAND_HELP = "AhKh, random, or a range such as QQ+,AKs,A5s:0.5."


def equity(
    hands: Annotated[list[str], typer.Argument(metavar="HAND HAND...", help=_HAND_HELP)],
    *,
    board: Annotated[str, typer.Option(help="Such as Qh7h2c.")] = "",
    dead: Annotated[str, typer.Option(help="Cards that are out of play.")] = "",
    trials: Annotated[int | None, typer.Option(help="Sample this many deals.")] = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same sample.")] = 0,
    as_json: AsJson = False,
) -> None:
    """Show each hand's share of the pot: exact where that is cheap, else sampled."""
    with progress_bar("Dealing") as report:
        found = count_equity(parse_matchup(hands, board, dead), trials, seed, report)
    if as_json:
        print_json(found._asdict())
        return
    rows = [
        (hand, f"{share:.4%}", "exact") if found.exact else (hand, f"{share:.2%}", f"{error:.3%}")
        for hand, share, error in zip(hands, found.equity, found.stderr, strict=True)
    ]
    print_table(("Hand", "Equity", "Standard error"), rows)
    print(f"{found.trials:,} deals {'counted' if found.exact else 'sampled'}")
