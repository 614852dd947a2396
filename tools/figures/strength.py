"""Win rates: each difficulty against the one below, and the bots against the tricks."""

from holdem_core.arena.match import Match
from holdem_core.arena.tricks import TRICKS
from tools.figures.run import Run, print_markdown, verdict

_COLUMNS = ("Bot", "Against", "Table", "Hands", "bb/100, 95% interval", "Target", "Met")
_HARD, _MEDIUM, _EASY = "balanced:hard", "balanced:medium", "balanced:easy"
_TRICK_TABLES = (("heads-up, 100 bb", 1, 100), ("heads-up, 20 bb", 1, 20), ("five bots", 5, 100))
_CRUDE_TRICKS = ("always-call", "always-all-in", "always-min-raise", "premiums-only")
_CRUDE_SHARE, _FULL_TABLE_SHARE, _MEDIUM_SHARE = 0.25, 0.36, 0.2


def ladder(run: Run) -> None:
    rows = (
        _row(run, table, Match(pair * each, round(run.hands * share), run.seed), must_win=True)
        for pair, share in (((_HARD, _MEDIUM), 1.0), ((_MEDIUM, _EASY), _CRUDE_SHARE))
        for table, each in (("heads-up", 1), ("three of each", 3))
    )
    print_markdown(_COLUMNS, rows)


def tricks(run: Run) -> None:
    for bot in (_HARD, _MEDIUM):
        matches = (
            (table, Match((*[bot] * bots, trick), _hands(run, bot, trick, bots), run.seed, stack))
            for trick in TRICKS
            for table, bots, stack in _TRICK_TABLES
        )
        rows = (_row(run, table, match, must_win=bot == _HARD) for table, match in matches)
        print_markdown(_COLUMNS, rows)


def _hands(run: Run, bot: str, trick: str, bots: int) -> int:
    """Fixed before any result is seen. The subtler tricks need the longer matches."""
    share = _CRUDE_SHARE if trick in _CRUDE_TRICKS else 1.0
    share *= _FULL_TABLE_SHARE if bots > 1 else 1.0
    return round(run.hands * share * (1.0 if bot == _HARD else _MEDIUM_SHARE))


def _row(run: Run, table: str, match: Match, *, must_win: bool) -> tuple[str, ...]:
    """The win rate of one seat of the first player's side."""
    bot, rival = match.players[0], match.players[-1]
    mean, margin = rate = run.sides(match)[bot].win_rate()
    is_met = margin is not None and (mean > margin if must_win else mean >= -margin)
    target = "interval above 0" if must_win else "interval not below 0"
    return bot, rival, table, f"{match.hands:,}", str(rate), target, verdict(is_met)
