"""Which action to advise: sound play, unless an adjustment to the characters clearly gains."""

from collections.abc import Sequence
from math import sqrt
from operator import mul

from holdem_core.coach.appraisal import Appraisal, Option, Question
from holdem_core.rules.action import CALL
from holdem_core.strategy.preflop_solving import is_open_limp

# Actions within this share of the pot of the best are as good as it, whatever their errors.
TIE = 0.01


def sound_play(question: Question, sound: Appraisal) -> int:
    """Of the actions that are as good as the best, the kind that these cards take most often.

    A bet has the size that the whole range likes best, so that it tells nothing of the cards.
    """
    options, own = sound.options, question.holding
    allowed = _advisable(question, options)
    best = options[max(allowed, key=lambda at: options[at].value)]
    as_good = [
        at
        for at in allowed
        if best.value - options[at].value <= max(error_of(best, options[at]), TIE * question.pot)
    ]
    weights = sound.range_of(question.seen.legal.player).weights

    def preference(at: int) -> tuple[float, float]:
        kind = options[at].action.kind
        of_kind = sum([one.strategy[own] for one in options if one.action.kind == kind])
        return of_kind, sum(map(mul, weights, options[at].strategy))

    return max(as_good, key=preference)


def adjustment(question: Question, character: Appraisal, sound: int) -> int | None:
    """The best action against the characters, if it clearly gains on sound play."""
    options = character.options
    gaining = [
        at
        for at in _advisable(question, options)
        if options[at].value - options[sound].value
        > clear_margin(question, options[at], options[sound])
    ]
    return max(gaining, key=lambda at: options[at].value, default=None)


def clear_margin(question: Question, one: Option, other: Option) -> float:
    """A read must move the gap between two actions by this much to count.

    A wrong read costs in step with the pot that is built on it, so a shove must gain far more.
    """
    share, big_blinds = question.model.parameters.coach.clear_gain
    pot = max(question.pot_when_called(option.action) for option in (one, other))
    return max(share * pot, big_blinds * question.seen.big_blind) + error_of(one, other)


def error_of(one: Option, other: Option) -> float:
    """Of the gap between their values."""
    return sqrt(max(one.error**2 + other.error**2 - 2 * one.shared_error * other.shared_error, 0))


def _advisable(question: Question, options: Sequence[Option]) -> list[int]:
    state, call = question.seen.state, question.seen.legal.call
    is_limp = not state.board and is_open_limp(state)
    return [
        at
        for at, option in enumerate(options)
        if (at or call) and not (is_limp and option.action == CALL)
    ]
