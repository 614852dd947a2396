"""Win rates: each difficulty against the one below, the released bots, tricks and habits.

A match's length is a share of `--hands`, fixed before its result is seen: the closer that it is
expected to be, the longer.
"""

from holdem_core.arena.habits import HABITS
from holdem_core.arena.match import Match
from tools.figures.run import Run, print_markdown, verdict

_COLUMNS = ("Bot", "Against", "Table", "Hands", "bb/100, 95% interval", "Target", "Met")
_LADDER_TABLES = (("heads-up", 1), ("three of each", 3))
_LADDER = {
    ("medium", "easy"): (0.3, 0.4),
    ("hard", "medium"): (0.8, 1.2),
    ("expert", "hard"): (0.2, 0.2),
}
_RELEASED = {"hard": (2.4, 0.9), "expert": (1.44, 0.3)}
_HABIT_SHARES = {"hard": 0.2, "expert": 0.04}
_MOST_A_HABIT_WINS = 5
_TRICK_TABLES = (("heads-up, 100 bb", 1, 100), ("heads-up, 20 bb", 1, 20), ("five bots", 5, 100))
_TRICKS = {
    "always-call": (0.03, 0.03, 0.036),
    "always-all-in": (0.08, 0.25, 0.06),
    "always-min-raise": (0.03, 0.03, 0.06),
    "pot-every-street": (0.1, 0.2, 0.36),
    "three-bet-everything": (0.1, 0.25, 0.36),
    "fit-or-fold": (0.25, 0.5, 0.3),
    "premiums-only": (0.05, 0.04, 0.36),
    "overbet-when-checked-to": (0.15, 0.15, 0.48),
}
# Medium only has not to lose.
_MEDIUM_SHARE, _MEDIUM_LEAST, _MEDIUM_MOST = 0.4, 0.03, 0.1


def ladder(run: Run) -> None:
    rows = (
        _row(
            run,
            table,
            _match(run, [f"balanced:{level}" for level in pair] * each, share),
            must_win=each == 1 or "expert" not in pair,
        )
        for pair, shares in _LADDER.items()
        if pair[0] in run.levels
        for (table, each), share in zip(_LADDER_TABLES, shares, strict=True)
    )
    print_markdown(_COLUMNS, rows)


def released(run: Run) -> None:
    rows = (
        _row(
            run,
            table,
            _match(run, [f"balanced:{level}", f"tools.released.{level}"] * each, share),
            must_win=each == 1,
        )
        for level, shares in _RELEASED.items()
        if level in run.levels
        for (table, each), share in zip(_LADDER_TABLES, shares, strict=True)
    )
    print_markdown(_COLUMNS, rows)


def habits(run: Run) -> None:
    def row(habit: str, level: str) -> tuple[str, ...]:
        match = _match(run, [habit, f"balanced:{level}"], _HABIT_SHARES[level])
        mean, margin = rate = run.sides(match)[habit].win_rate()
        is_met = margin is not None and mean + margin <= _MOST_A_HABIT_WINS
        return habit, level, f"{match.hands:,}", str(rate), verdict(is_met)

    columns = ("Habit", "Against", "Hands", "It wins", f"Interval at most {_MOST_A_HABIT_WINS}")
    levels = [level for level in _HABIT_SHARES if level in run.levels]
    print_markdown(columns, (row(habit, level) for level in levels for habit in HABITS))


def tricks(run: Run) -> None:
    for level in (level for level in ("medium", "hard") if level in run.levels):
        bot = f"balanced:{level}"
        matches = (
            (table, _match(run, [*[bot] * bots, trick], _trick_share(level, share), stack))
            for trick, shares in _TRICKS.items()
            for (table, bots, stack), share in zip(_TRICK_TABLES, shares, strict=True)
        )
        rows = (_row(run, *each, must_win=level != "medium") for each in matches)
        print_markdown(_COLUMNS, rows)


def exploitability(run: Run) -> None:
    def row(level: str) -> tuple[str, ...]:
        match = _match(run, [f"lbr:balanced:{level}", f"balanced:{level}"], 1.0)
        return level, f"{match.hands:,}", str(run.sides(match)[match.players[0]].win_rate())

    print_markdown(("Balanced bot", "Hands", "The best response wins"), map(row, run.levels))


def _trick_share(level: str, share: float) -> float:
    if level == "medium":
        return min(max(share * _MEDIUM_SHARE, _MEDIUM_LEAST), _MEDIUM_MOST)
    return share


def _match(run: Run, players: list[str], share: float, stack_bb: int = 100) -> Match:
    return Match(tuple(players), max(round(run.hands * share), 1), run.seed, stack_bb)


def _row(run: Run, table: str, match: Match, *, must_win: bool) -> tuple[str, ...]:
    """The win rate of one seat of the first player's side."""
    bot, rival = match.players[0], match.players[-1]
    mean, margin = rate = run.sides(match)[bot].win_rate()
    is_met = margin is not None and (mean > margin if must_win else mean >= -margin)
    target = "interval above 0" if must_win else "interval not below 0"
    return bot, rival, table, f"{match.hands:,}", str(rate), target, verdict(is_met)
