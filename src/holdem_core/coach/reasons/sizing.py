"""Why one size of bet beats another, on any street."""

from holdem_core.coach.reasons.board_facts import BoardFacts
from holdem_core.coach.reasons.preflop_facts import PreflopFacts
from holdem_core.coach.reasons.words import Point, Words, aside, say, scant

# Equity when called must fall by this many points to be the reason.
_FALL = 5

_Facts = BoardFacts | PreflopFacts


def for_size(facts: _Facts, at: int, other: int) -> Point:
    return _larger(facts, at, other) if at > other else _smaller(facts, at, other)


def risks_too_much(facts: _Facts, at: int) -> Point:
    words = say(
        "it risks {} to win {}, and has {} when called{}",
        *(facts.amount(facts.risk(at)), facts.amount(facts.case.question.pot)),
        scant(facts.called(at)),
        aside(" by the likes of {}", facts.hands("better", at, "continue")),
    )
    return Point("risks too much", "sizing", words)


def _larger(facts: _Facts, large: int, small: int) -> Point:
    if facts.called(large).percent >= 50:
        words = say(
            "charge more: you have {} equity even when the larger size is called{}",
            facts.called(large),
            aside(", as {} will still pay", facts.hands("worse", large, "continue")),
        )
        return Point("charge more", "sizing", words)
    if facts.folds(large).percent > facts.folds(small).percent:
        folders = facts.hands("better", large, "fold", unlike=small)
        words = say(
            "the smaller size is too easy to call{}: it gets {} folds, and the larger {}",
            *(aside(" with {}", folders), facts.folds(small), facts.folds(large)),
        )
        return Point("more folds", "sizing", words)
    words = say("the larger size builds a pot in which you have {} equity", facts.called(large))
    return Point("larger pot", "sizing", words)


def _smaller(facts: _Facts, small: int, large: int) -> Point:
    called, called_small = facts.called(large), facts.called(small)
    if facts.is_overbet(large) and called.percent < 50:
        return risks_too_much(facts, large)
    if called_small.percent >= 50 and facts.folds(large).percent > facts.folds(small).percent:
        driven = facts.hands("worse", large, "fold", unlike=small)
        words = say(
            "the larger size drives out hands that would pay{}: {}",
            *(aside(", such as {}", driven), _folds(facts, large, small)),
        )
        return Point("drives out worse", "sizing", words)
    if called_small.percent >= 50:
        words = say(
            "the smaller size has {} equity when called, and leaves weaker hands room to raise",
            called_small,
        )
        return Point("leaves room", "sizing", words)
    if called.percent <= called_small.percent - _FALL:
        words = say(
            "the larger size is called by stronger hands{}: your equity then falls from {} to {}",
            *(
                aside(", such as {}", facts.hands("better", large, "continue")),
                called_small,
                called,
            ),
        )
        return Point("stronger callers", "sizing", words)
    extra = facts.amount(facts.risk(large) - facts.risk(small))
    words = say(
        "the larger size gains too few folds for the extra {}: {}",
        *(extra, _folds(facts, large, small)),
    )
    return Point("risks more", "sizing", words)


def _folds(facts: _Facts, large: int, small: int) -> Words:
    return say("it gets {} folds, and the smaller {}", facts.folds(large), facts.folds(small))
