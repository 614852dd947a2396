"""How the bots play: beside professionals, and style beside style."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from holdem_core.arena.match import Match
from holdem_core.stats.statistics import StatCounts
from holdem_core.strategy.styles import STYLES
from tools.figures.run import Run, print_markdown, verdict

# The professionals' seats in the 10,000 hands against Pluribus (Brown and Sandholm, 2019), from
# the uoftcprg/phh-dataset collection.
_OPENS = {
    "raise_first_in_utg": 18,
    "raise_first_in_hj": 21,
    "raise_first_in_co": 30,
    "raise_first_in_btn": 43,
}
PROFESSIONALS: dict[str, float] = {
    **_OPENS,
    "raise_first_in_sb": 33,
    "limp_first_in_sb": 25,
    "vpip": 26,
    "pfr": 17.5,
    "three_bet": 8,
    "big_blind_defence_utg": 44,
    "big_blind_defence_btn": 62,
    "fold_to_three_bet": 46,
    "continuation_bet": 52,
    "fold_to_bet_flop": 47,
    "fold_to_bet_turn": 53,
    "fold_to_bet_river": 61,
    "went_to_showdown": 30,
    "ends_preflop": 47,
    "multiway_flop": 5.5,
}
_OPEN_TOLERANCE, _OTHER_TOLERANCE = 5, 10

# From the tightest to the loosest: VPIP, then PFR, at hard and expert.
_BANDS = {
    "nit": ((10, 15), (8, 12)),
    "tight-aggressive": ((19, 24), (16, 21)),
    "loose-aggressive": ((28, 35), (22, 29)),
    "calling-station": ((40, 55), (5, 13)),
    "maniac": ((50, 65), (38, 50)),
}
_VPIP_AT_ANY_LEVEL = {
    "nit": (8, 19),
    "tight-aggressive": (17, 28),
    "balanced": (20, 33),
    "loose-aggressive": (26, 40),
    "calling-station": (40, 60),
    "maniac": (50, 70),
}
_SHOWN = ("vpip", "pfr", "mean_bet_size", "bet_frequency", "slow_play")
_CLEARLY_LESS = 0.9
_SEATS = 6
# A chance to slow-play comes once in about forty hands, and its margin is set for hard.
_LONGER_AT_HARD = 4


def frequencies(run: Run) -> None:
    (side,) = run.sides(Match(("balanced:hard",) * _SEATS, run.hands, run.seed)).values()
    rows = []
    for name, target in PROFESSIONALS.items():
        tolerance = _OPEN_TOLERANCE if name in _OPENS else _OTHER_TOLERANCE
        found, chances = _percent(side.stats, name), side.stats.chances.get(name, 0)
        is_met = abs(found - target) <= tolerance
        rows.append(
            (name, f"{found:.1f}", f"{chances:,}", f"{target} ± {tolerance}", verdict(is_met))
        )
    print_markdown(
        ("Statistic", "Balanced hard, %", "Chances, summed over seats", "Target", "Met"), rows
    )


def styles(run: Run) -> None:
    for difficulty in run.levels:
        by_style = _seat_every_style(run, difficulty)
        print_markdown(
            (f"Style at {difficulty}", "VPIP", "PFR", "Bet size", "Bet frequency", "Slow-play"),
            ((s, *(f"{_percent(by_style[s], name):.1f}" for name in _SHOWN)) for s in STYLES),
        )
        is_hard = difficulty == "hard"
        targets = [*_bands(by_style, difficulty), *_orders(by_style, is_hard=is_hard)]
        print_markdown(("Target", "Met"), ((target, verdict(met)) for target, met in targets))


def _seat_every_style(run: Run, difficulty: str) -> dict[str, StatCounts]:
    """Eight tables, each with its own deals, at which every style sits out twice."""
    by_style: dict[str, StatCounts] = defaultdict(StatCounts)
    hands = -(-run.hands // len(STYLES)) * (_LONGER_AT_HARD if difficulty == "hard" else 1)
    for first in range(len(STYLES)):
        players = tuple(f"{style}:{difficulty}" for style in (STYLES * 2)[first : first + _SEATS])
        for name, side in run.sides(Match(players, hands, run.seed * len(STYLES) + first)).items():
            by_style[name.partition(":")[0]].add(side.stats)
    return by_style


def _bands(by_style: dict[str, StatCounts], difficulty: str) -> Iterator[tuple[str, bool]]:
    narrow = _BANDS if difficulty in ("hard", "expert") else {}
    for style, vpip in _VPIP_AT_ANY_LEVEL.items():
        for name, (least, most) in zip(("vpip", "pfr"), narrow.get(style, [vpip]), strict=False):
            found = _percent(by_style[style], name)
            yield f"{style}: {name} {least}–{most}", least <= found <= most


def _orders(by_style: dict[str, StatCounts], *, is_hard: bool) -> Iterator[tuple[str, bool]]:
    """The margins are set for hard. Elsewhere only the order is."""
    less, more = (_CLEARLY_LESS, 2) if is_hard else (1, 1)
    raisers = [style for style in _BANDS if style != "calling-station"]
    for name, order in (
        ("vpip", list(_BANDS)),
        ("pfr", raisers),
        ("pfr", ["calling-station", "tight-aggressive"]),
    ):
        found = [_percent(by_style[style], name) for style in order]
        yield f"{name}: {' < '.join(order)}", all(a < b for a, b in pairwise(found))
    balanced = by_style["balanced"]
    for name in ("mean_bet_size", "bet_frequency"):
        is_met = _percent(by_style["pot-controller"], name) <= less * _percent(balanced, name)
        yield f"pot-controller: {name} at most {less} × balanced", is_met
    is_met = _percent(by_style["trapper"], "slow_play") >= more * _percent(balanced, "slow_play")
    yield f"trapper: slow_play at least {more} × balanced", is_met


def _percent(stats: StatCounts, name: str) -> float:
    """Without a sample it is not a number, which meets no target."""
    found = stats.percent(name)
    return float("nan") if found is None else found
