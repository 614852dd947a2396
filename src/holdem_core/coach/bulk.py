"""Grades without their reasons, for many hands at a time."""

from typing import NamedTuple

from holdem_core.coach.appraisal import Question
from holdem_core.coach.grades import Verdict
from holdem_core.coach.judging import judging, known_characters
from holdem_core.coach.work import Steps
from holdem_core.rules.action import FOLD, Action
from holdem_core.strategy.reading import read

# Most decisions are folds that the policy makes this often, and they are not solved.
_PLAIN_FOLD = 0.95


class GradedOption(NamedTuple):
    action: Action
    ev: float
    usual: float


class Graded(NamedTuple):
    verdict: Verdict
    options: list[GradedOption]


_PLAINLY_RIGHT = Graded(
    Verdict("best", 0, 0, 0, "sound", 0.0, 0.0, None), [GradedOption(FOLD, 0.0, 1.0)]
)


def grading(question: Question) -> Steps[Graded]:
    """As the review has them, but that a plain fold is the best and only option."""
    if is_plain_fold(question):
        return _PLAINLY_RIGHT
    sound, character, verdict = yield from judging(question)
    basis = character if character and verdict.basis == "character" else sound
    options = [
        GradedOption(option.action, option.value, usual.strategy[question.holding])
        for option, usual in zip(basis.options, sound.options, strict=True)
    ]
    return Graded(verdict, options)


def is_plain_fold(question: Question) -> bool:
    """No fold is plain against a known character, or for prizes: any cards may be worth playing."""
    if question.taken != FOLD or not question.seen.legal.call:
        return False
    if question.prizes or known_characters(question):
        return False
    model = question.model
    chances = read(model, question.seen.state).policy.chances(model.balanced, question.holding)
    return chances[FOLD] >= _PLAIN_FOLD
