"""Styles and difficulties: how a player leans away from balanced play."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from holdem_core.errors import InvalidInput
from holdem_core.kernel.rows import KNOTS

STYLES = (
    "balanced", "tight-aggressive", "loose-aggressive", "calling-station",
    "nit", "maniac", "pot-controller", "trapper",
)  # fmt: skip
DIFFICULTIES = ("easy", "medium", "hard", "expert")
_LEANINGS = ("enter", "defend", "open", "reraise", "stay", "bet", "raise", "slowPlay", "size")

Curve = tuple[float, ...]
"""Log-odds added to an action, for a hand of strength 0, 0.5, 0.8 and 1."""
FLAT: Curve = (0.0,) * KNOTS


class Leanings(NamedTuple):
    enter: Curve = FLAT
    """Preflop, to play rather than fold when nobody has raised."""
    defend: Curve = FLAT
    """Preflop, to play rather than fold against a raise."""
    open: Curve = FLAT
    """Preflop, to raise rather than limp."""
    reraise: Curve = FLAT
    stay: Curve = FLAT
    """After the flop, to go on rather than fold."""
    bet: Curve = FLAT
    raise_: Curve = FLAT
    slow_play: Curve = FLAT
    """Added to betting and raising before the river."""
    size: Curve = FLAT
    """For each step up in size."""


class Traits(NamedTuple):
    leanings: Leanings
    chase: float
    """Log-odds taken from folding a draw, whatever the price."""
    trials: int
    ev_weight: float
    """Log-odds given to an action for each pot of value that lookahead finds in it."""
    least_chances: tuple[float, float]
    """Before and after the flop: actions rarer than this are not played."""
    solves: bool
    """Whether it solves: before the flop, and after it with two players left."""
    plays_for_prizes: bool


def parse_traits(stored: Mapping[str, Any], style: str, difficulty: str) -> Traits:
    own = _look_up("style", style, stored["styles"])
    level = _look_up("difficulty", difficulty, stored["difficulties"])
    leanings = [added(own.get(name, FLAT), level["leanings"].get(name, FLAT)) for name in _LEANINGS]
    return Traits(
        Leanings(*leanings),
        level.get("chase", 0.0),
        level["trials"],
        level["evWeight"],
        tuple(level["leastChances"]),
        level.get("solves", False),
        level.get("playsForPrizes", False),
    )


def added(first: Sequence[float], second: Sequence[float], times: float = 1.0) -> Curve:
    return tuple([a + times * b for a, b in zip(first, second, strict=True)])


def _look_up(what: str, name: str, known: Mapping[str, Any]) -> Any:
    if name not in known:
        raise InvalidInput(f"'{name}' is not a {what}: choose from {', '.join(known)}")
    return known[name]
