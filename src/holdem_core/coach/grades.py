"""From values to a grade. Grade, cost, sentence and leak all rest on one alternative."""

from typing import Literal, NamedTuple

from holdem_core.coach.advice import TIE, adjustment, clear_margin, error_of, sound_play
from holdem_core.coach.appraisal import Appraisal, Question
from holdem_core.rules.action import FOLD

Grade = Literal["best", "close", "inaccuracy", "mistake", "blunder"]
Basis = Literal["sound", "character"]
Fault = Literal["folded", "called", "passive", "aggressive", "size", "unadjusted"]

# Sound play mixes an action if it takes it this often.
MIXED = 0.1
# The least loss for each grade is a share of the pot, held between two numbers of big blinds.
_LEAST_LOSS: tuple[tuple[Grade, float, float, float], ...] = (
    ("blunder", 0.4, 5.0, 20.0),
    ("mistake", 0.12, 0.7, 6.0),
    ("inaccuracy", 0.035, 0.08, 2.0),
)


class Verdict(NamedTuple):
    """Actions are places among the options."""

    grade: Grade
    chosen: int
    advised: int
    """The alternative that the loss is measured against."""
    sound: int
    """What sound play does. If it is not what is advised, the advice is an adjustment."""
    basis: Basis
    """Against whom the loss is measured."""
    loss: float
    error: float
    fault: Fault | None


def judge(question: Question, sound: Appraisal, character: Appraisal | None) -> Verdict:
    """The loss is against sound opponents, unless knowing the characters clearly changes it."""
    usual = sound_play(question, sound)
    adjusted = adjustment(question, character, usual) if character else None
    advised = usual if adjusted is None else adjusted
    chosen = sound.actions.index(question.taken) if question.taken else advised
    plain = _verdict(question, sound, "sound", (chosen, usual, usual))
    if not character:
        return plain
    known = _verdict(question, character, "character", (chosen, advised, usual))
    if adjusted is not None:
        return known._replace(fault="unadjusted") if known.fault and not plain.fault else known
    options = character.options
    gap = options[usual].value - options[chosen].value
    is_excused = plain.loss - gap > clear_margin(question, options[usual], options[chosen])
    return known if plain.fault and is_excused else plain


def _verdict(
    question: Question, appraisal: Appraisal, basis: Basis, places: tuple[int, int, int]
) -> Verdict:
    chosen, advised, sound = places
    taken, better = appraisal.options[chosen], appraisal.options[advised]
    loss = max(better.value - taken.value, 0.0)
    error = 0.0 if chosen == advised else error_of(taken, better)
    grade = _grade_by_size(question, loss)
    if taken.action == FOLD and not question.seen.legal.call:
        grade = "inaccuracy" if grade == "close" else grade
    elif chosen == advised or (
        loss <= TIE * question.pot and _is_mixed(question, appraisal, chosen)
    ):
        grade = "best"
    elif loss <= error:
        grade = "close"
    fault = None if grade in ("best", "close") else _fault(appraisal, chosen, advised)
    return Verdict(grade, chosen, advised, sound, basis, loss, error, fault)


def _is_mixed(question: Question, appraisal: Appraisal, at: int) -> bool:
    """Whether these cards often take an action of this kind."""
    kind = appraisal.options[at].action.kind
    alike = [one for one in appraisal.options if one.action.kind == kind]
    return sum([one.strategy[question.holding] for one in alike]) >= MIXED


def _grade_by_size(question: Question, loss: float) -> Grade:
    big_blind, pot = question.seen.big_blind, question.pot
    for grade, share, least, most in _LEAST_LOSS:
        if loss >= min(max(share * pot, least * big_blind), most * big_blind):
            return grade
    return "close"


def _fault(appraisal: Appraisal, chosen: int, advised: int) -> Fault:
    taken, better = appraisal.actions[chosen], appraisal.actions[advised]
    if taken.to:
        return "size" if better.to else "aggressive"
    return "folded" if taken == FOLD else "passive" if better.to else "called"
