"""From values to a grade. The coach blames only what it is sure of."""

from collections.abc import Callable, Sequence
from math import hypot
from typing import Literal, NamedTuple

from holdem_core.ai.lookahead import Option

Grade = Literal["best", "close", "inaccuracy", "mistake", "blunder"]
Doubt = Literal["mixed", "small", "error", "ranges", "bluff"]

# Sound play mixes an action if it takes it this often, and prefers it above a half.
_MIXED, _PREFERRED = 0.1, 0.5
# Two sound actions within this share of the pot are as good as each other.
_TIE = 0.015
# A bet with this much equity when called does not rest on making the opponent fold.
_FOR_VALUE = 0.5
# The least loss for each grade is a share of the pot, held between two numbers of big blinds.
_LEAST_LOSS: tuple[tuple[Grade, float, float, float], ...] = (
    ("blunder", 0.4, 5.0, 20.0),
    ("mistake", 0.12, 0.7, 6.0),
    ("inaccuracy", 0.04, 0.15, 2.0),
)
# For a bet that beats not betting, and is only of the wrong size.
_LIGHTER: dict[Grade, Grade] = {
    "blunder": "mistake",
    "mistake": "inaccuracy",
    "inaccuracy": "inaccuracy",
}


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
    usual: Sequence[float],
    scale: tuple[int, int],
    other_views: Callable[[], list[list[Option]]],
    *,
    is_check_free: bool,
) -> Verdict:
    """`usual` is how often sound play takes each option; `scale` is the big blind and pot.

    `other_views` values the same options against tighter and looser ranges.
    """
    best = max(range(len(options)), key=lambda at: (options[at].value, at == chosen, at == 1))
    loss = options[best].value - options[chosen].value
    error = hypot(options[best].stderr, options[chosen].stderr) if best != chosen else 0.0
    is_needless_fold = chosen == 0 and is_check_free and loss > 0
    if is_needless_fold:
        grade = _grade(loss, *scale)
        return Verdict("inaccuracy" if grade == "close" else grade, best, loss, error, None)
    is_a_tie = usual[chosen] >= _MIXED and loss <= _TIE * scale[1]
    if best == chosen or is_a_tie or (usual[chosen] >= _PREFERRED and loss <= error):
        return Verdict("best", best, loss, error, None)
    doubt: Doubt | None = None
    if usual[chosen] >= _MIXED:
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
    grade = _grade(_loss_to_plain_play(options, chosen, usual), *scale)
    if grade == "close":
        return Verdict(grade, best, loss, error, "bluff")
    taken = options[chosen]
    is_only_the_size = taken.action.kind == options[
        best
    ].action.kind == "cbr" and taken.value > max(options[0].value, options[1].value)
    return Verdict(_LIGHTER[grade] if is_only_the_size else grade, best, loss, error, None)


def _loss_to_plain_play(options: Sequence[Option], chosen: int, usual: Sequence[float]) -> float:
    """Nobody is blamed for missing a bluff that sound play seldom makes."""
    plain = [
        option.value
        for option, share in zip(options, usual, strict=True)
        if option.action.kind != "cbr" or share >= _MIXED or option.equity >= _FOR_VALUE
    ]
    return max(plain) - options[chosen].value


def _grade(loss: float, big_blind: int, pot: int) -> Grade:
    for grade, share, least, most in _LEAST_LOSS:
        if loss >= min(max(share * pot, least * big_blind), most * big_blind):
            return grade
    return "close"
