"""From values to a grade. The coach blames only what it is sure of."""

from collections.abc import Callable, Sequence
from math import hypot
from typing import Literal, NamedTuple

from holdem_core.ai.lookahead import Option

Grade = Literal["best", "close", "inaccuracy", "mistake", "blunder"]
Doubt = Literal["mixed", "small", "error", "ranges"]

# Sound play mixes an action if it takes it this often, and prefers it above a half.
_MIXED, _PREFERRED = 0.1, 0.5
# Two sound actions within this share of the pot are as good as each other.
_TIE = 0.015
# The least loss for each grade is a share of the pot, held between two numbers of big blinds.
_LEAST_LOSS: tuple[tuple[Grade, float, float, float], ...] = (
    ("blunder", 0.4, 5.0, 20.0),
    ("mistake", 0.12, 0.7, 6.0),
    ("inaccuracy", 0.04, 0.15, 2.0),
)


class Verdict(NamedTuple):
    grade: Grade
    best: int
    loss: float
    error: float
    doubt: Doubt | None
    """Why a loss is only `close`."""


def judge(
    options: Sequence[Option],
    chosen: int,
    usual: float,
    scale: tuple[int, int],
    other_views: Callable[[], list[list[Option]]],
    *,
    is_check_free: bool,
) -> Verdict:
    """`usual` is how often sound play takes the chosen action; `scale` is the big blind and pot.

    `other_views` values the same options against tighter and looser ranges.
    """
    best = max(range(len(options)), key=lambda at: (options[at].value, at == chosen, at == 1))
    loss = options[best].value - options[chosen].value
    error = hypot(options[best].stderr, options[chosen].stderr) if best != chosen else 0.0
    is_needless_fold = chosen == 0 and is_check_free and loss > 0
    if is_needless_fold:
        grade = _grade(loss, *scale)
        return Verdict("inaccuracy" if grade == "close" else grade, best, loss, error, None)
    is_a_tie = usual >= _MIXED and loss <= _TIE * scale[1]
    if best == chosen or is_a_tie or (usual >= _PREFERRED and loss <= error):
        return Verdict("best", best, loss, error, None)
    doubt: Doubt | None = None
    if usual >= _MIXED:
        doubt = "mixed"
    elif loss <= error:
        doubt = "error"
    elif _grade(loss, *scale) == "close":
        doubt = "small"
    if doubt:
        return Verdict("close", best, loss, error, doubt)
    surest = min(loss, *[max(o.value for o in view) - view[chosen].value for view in other_views()])
    if surest <= error:
        return Verdict("close", best, loss, error, "ranges")
    return Verdict(_grade(loss, *scale), best, loss, error, None)


def _grade(loss: float, big_blind: int, pot: int) -> Grade:
    for grade, share, least, most in _LEAST_LOSS:
        if loss >= min(max(share * pot, least * big_blind), most * big_blind):
            return grade
    return "close"
