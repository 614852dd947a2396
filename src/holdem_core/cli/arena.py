"""`holdem arena`."""

from typing import Annotated

import typer

from holdem_core.arena.habits import HABITS
from holdem_core.arena.match import Match, PlayerResult, play_match
from holdem_core.arena.tricks import TRICKS
from holdem_core.cli.output import AsJson, Jobs, print_json, print_table, progress_bar
from holdem_core.rules.setup import Structure, require_player_count
from holdem_core.stats.statistics import HEADLINES, STATISTICS

_PLAYER_HELP = (
    "style:difficulty, lbr:style:difficulty for a local best response to that bot, "
    f"module.path.function, or a trick: {', '.join([*TRICKS, *HABITS])}."
)
_COLUMNS = ("Player", "bb/100", "VPIP", "PFR", "3-bet", "Agg", "C-bet", "WTSD", "Size", "Slow")
_MOST_HANDS = 10_000_000
_DEEPEST_STACK = 10_000


def arena(
    players: Annotated[list[str], typer.Argument(metavar="PLAYER PLAYER...", help=_PLAYER_HELP)],
    *,
    hands: Annotated[int, typer.Option(min=1, max=_MOST_HANDS, help="Hands to play.")] = 2000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same match.")] = 0,
    stack: Annotated[
        int, typer.Option(min=1, max=_DEEPEST_STACK, metavar="BB", help="In big blinds.")
    ] = 100,
    structure: Annotated[Structure, typer.Option(help="The betting limit.")] = "no-limit",
    jobs: Jobs = None,
    as_json: AsJson = False,
) -> None:
    """Play a duplicate match, and show each player's win rate and statistics."""
    require_player_count(len(players))
    match = Match(tuple(players), hands, seed, stack, structure)
    with progress_bar("Playing") as report:
        results = list(zip(players, play_match(match, jobs, report), strict=True))
    played = match.deals * match.rotations
    if as_json:
        for name, result in results:
            percents = {statistic: result.stats.percent(statistic) for statistic in STATISTICS}
            rate = result.win_rate()._asdict()
            print_json({"player": name, **rate, "hands": played, "deals": match.deals, **percents})
        return
    print_table(_COLUMNS, (_to_row(name, result) for name, result in results))
    print(
        f"{played:,} hands from {match.deals:,} deals. ± is the 95% interval; statistics are in %."
    )


def _to_row(name: str, result: PlayerResult) -> list[str]:
    percents = map(result.stats.percent, HEADLINES)
    return [name, str(result.win_rate()), *("-" if p is None else f"{p:.0f}" for p in percents)]
