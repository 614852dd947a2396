"""Win rates: each difficulty against the one below, and the bots against the tricks."""

from holdem_core.arena.match import Match
from holdem_core.arena.tricks import TRICKS
from tools.figures.run import Run, print_markdown, verdict

_COLUMNS = ("Bot", "Against", "Table", "bb/100, 95% interval", "Target", "Met")
_HARD, _MEDIUM, _EASY = "balanced:hard", "balanced:medium", "balanced:easy"
_TRICK_TABLES = (("heads-up, 100 bb", 1, 100), ("heads-up, 20 bb", 1, 20), ("five bots", 5, 100))


def ladder(run: Run) -> None:
    rows = (
        _row(run, table, Match(pair * each, run.hands, run.seed), must_win=True)
        for pair in ((_HARD, _MEDIUM), (_MEDIUM, _EASY))
        for table, each in (("heads-up", 1), ("three of each", 3))
    )
    print_markdown(_COLUMNS, rows)


def tricks(run: Run) -> None:
    for bot in (_HARD, _MEDIUM):
        matches = (
            (table, Match((*[bot] * bots, trick), run.hands, run.seed, stack))
            for trick in TRICKS
            for table, bots, stack in _TRICK_TABLES
        )
        rows = (_row(run, table, match, must_win=bot == _HARD) for table, match in matches)
        print_markdown(_COLUMNS, rows)


def _row(run: Run, table: str, match: Match, *, must_win: bool) -> tuple[str, ...]:
    """The win rate of one seat of the first player's side."""
    bot, rival = match.players[0], match.players[-1]
    mean, margin = rate = run.sides(match)[bot].win_rate()
    is_met = margin is not None and (mean > margin if must_win else mean >= -margin)
    target = "interval above 0" if must_win else "interval not below 0"
    return bot, rival, table, str(rate), target, verdict(is_met)
