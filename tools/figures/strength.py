"""Win rates: each difficulty against the one below, the tricks, and a local best response.

A match's length is a share of `--hands`, fixed before its result is seen: the closer that it is
expected to be, the longer.
"""

from holdem_core.arena.match import Match
from holdem_core.strategy.styles import DIFFICULTIES
from tools.figures.run import Run, print_markdown, verdict

_COLUMNS = ("Bot", "Against", "Table", "Hands", "bb/100, 95% interval", "Target", "Met")
_LADDER_TABLES = (("heads-up", 1), ("three of each", 3))
_LADDER = {
    ("medium", "easy"): (0.5, 0.3),
    ("hard", "medium"): (1.6, 4.2),
    ("expert", "hard"): (4.2, 0.6),
}
_TRICK_TABLES = (("heads-up, 100 bb", 1, 100), ("heads-up, 20 bb", 1, 20), ("five bots", 5, 100))
_TRICKS = {
    "always-call": (0.08, 0.05, 0.036),
    "always-all-in": (0.2, 0.3, 0.12),
    "always-min-raise": (0.06, 0.06, 0.036),
    "pot-every-street": (0.5, 0.5, 0.9),
    "three-bet-everything": (0.5, 0.6, 6.0),
    "fit-or-fold": (1.0, 1.0, 0.9),
    "premiums-only": (0.15, 0.06, 0.6),
    "overbet-when-checked-to": (0.8, 0.3, 0.48),
}
# Medium only has not to lose, and an expert seldom solves except with deep stacks heads-up.
_MEDIUM_SHARE, _MEDIUM_LEAST, _MEDIUM_MOST = 0.6, 0.1, 0.36
_TABLES_FOR_EXPERT = 1
_LONGER_FOR_EXPERT = {"fit-or-fold": 4}


def ladder(run: Run) -> None:
    rows = (
        _row(
            run,
            table,
            _match(run, [f"balanced:{level}" for level in pair] * each, share),
            # At a full table the solver seldom comes into play.
            must_win=each == 1 or "expert" not in pair,
        )
        for pair, shares in _LADDER.items()
        if pair[0] in run.levels
        for (table, each), share in zip(_LADDER_TABLES, shares, strict=True)
    )
    print_markdown(_COLUMNS, rows)


def tricks(run: Run) -> None:
    for level in (level for level in DIFFICULTIES[1:] if level in run.levels):
        bot, tables = f"balanced:{level}", _TABLES_FOR_EXPERT if level == "expert" else None
        matches = (
            (table, _match(run, [*[bot] * bots, trick], _trick_share(level, trick, share), stack))
            for trick, shares in _TRICKS.items()
            for (table, bots, stack), share in zip(_TRICK_TABLES[:tables], shares, strict=False)
        )
        rows = (_row(run, *each, must_win=level != "medium") for each in matches)
        print_markdown(_COLUMNS, rows)


def exploitability(run: Run) -> None:
    def row(level: str) -> tuple[str, ...]:
        match = _match(run, [f"lbr:balanced:{level}", f"balanced:{level}"], 1.0)
        return level, f"{match.hands:,}", str(run.sides(match)[match.players[0]].win_rate())

    print_markdown(("Balanced bot", "Hands", "The best response wins"), map(row, run.levels))


def _trick_share(level: str, trick: str, share: float) -> float:
    if level == "medium":
        return min(max(share * _MEDIUM_SHARE, _MEDIUM_LEAST), _MEDIUM_MOST)
    return share * _LONGER_FOR_EXPERT.get(trick, 1) if level == "expert" else share


def _match(run: Run, players: list[str], share: float, stack_bb: int = 100) -> Match:
    return Match(tuple(players), max(round(run.hands * share), 1), run.seed, stack_bb)


def _row(run: Run, table: str, match: Match, *, must_win: bool) -> tuple[str, ...]:
    """The win rate of one seat of the first player's side."""
    bot, rival = match.players[0], match.players[-1]
    mean, margin = rate = run.sides(match)[bot].win_rate()
    is_met = margin is not None and (mean > margin if must_win else mean >= -margin)
    target = "interval above 0" if must_win else "interval not below 0"
    return bot, rival, table, f"{match.hands:,}", str(rate), target, verdict(is_met)
