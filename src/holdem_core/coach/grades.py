"""From values to a grade. Grade, cost, sentence and leak all rest on one alternative."""

from collections.abc import Callable, Sequence
from math import hypot
from typing import Literal, NamedTuple

from holdem_core.coach.anchoring import MIXED
from holdem_core.strategy.lookahead import ActionValue

Grade = Literal["best", "close", "inaccuracy", "mistake", "blunder"]
Doubt = Literal["small", "error", "chart"]

# Sound play prefers an action if it takes it this often.
_PREFERRED = 0.5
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


class Verdict(NamedTuple):
    grade: Grade
    best: int
    """The alternative that the loss is measured against."""
    loss: float
    error: float
    doubt: Doubt | None
    """Why a decision is only `close`."""


def best_sound_option(options: Sequence[ActionValue], usual: Sequence[float]) -> int:
    """The most valuable option, leaving out bluffs that sound play seldom makes."""
    plain = [
        at
        for at, (option, share) in enumerate(zip(options, usual, strict=True))
        if option.action.kind != "cbr" or share >= MIXED or option.equity >= _FOR_VALUE
    ]
    return max(plain, key=lambda at: (options[at].value, at == 1))


def judge(
    options: Sequence[ActionValue],
    chosen: int,
    advised: int,
    usual: Sequence[float],
    scale: tuple[int, int],
    against_other_ranges: Callable[[], list[list[ActionValue]]],
    *,
    is_check_free: bool,
    is_first_in: bool,
) -> Verdict:
    """`usual` is how often sound play takes each option; `scale` is the big blind and pot.

    `against_other_ranges` values the same options against tighter and looser ranges. If the loss
    is smaller against one of them, the difference counts towards its error.
    """
    loss = options[advised].value - options[chosen].value
    if loss <= 0:
        if is_first_in and usual[chosen] < MIXED:
            return Verdict("close", advised, 0.0, 0.0, "chart")
        return Verdict("best", chosen, 0.0, 0.0, None)
    error, grade = hypot(options[advised].stderr, options[chosen].stderr), _grade(loss, *scale)
    if chosen == 0 and is_check_free:
        return Verdict("inaccuracy" if grade == "close" else grade, advised, loss, error, None)
    is_a_tie = usual[chosen] >= MIXED and loss <= _TIE * scale[1]
    if is_a_tie or (usual[chosen] >= _PREFERRED and loss <= error):
        return Verdict("best", advised, loss, error, None)
    if loss > error and grade != "close":
        surest = min(view[advised].value - view[chosen].value for view in against_other_ranges())
        error = hypot(error, max(loss - surest, 0.0))
    if loss <= error:
        return Verdict("close", advised, loss, error, "error")
    return Verdict(grade, advised, loss, error, "small" if grade == "close" else None)


def _grade(loss: float, big_blind: int, pot: int) -> Grade:
    for grade, share, least, most in _LEAST_LOSS:
        if loss >= min(max(share * pot, least * big_blind), most * big_blind):
            return grade
    return "close"
