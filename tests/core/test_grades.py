"""From values to advice and a grade, on values that are made up."""

import pytest

from holdem_core.cards.notation import any_two
from holdem_core.coach.appraisal import Appraisal, Option, Question
from holdem_core.coach.beliefs import Step
from holdem_core.coach.grades import judge
from holdem_core.kernel.rows import mix_rows
from holdem_core.rules.action import parse_action
from holdem_core.strategy.model import shipped_model
from holdem_core.strategy.ranges import Range

from .reviews import BOARD, RIVER
from .spots import spot

# The pot is 2,000.
SEEN = spot("9s8s", RIVER + "1490", BOARD)
ACTIONS = [parse_action(name) for name in ("f", "cc", "cbr 3000", "cbr 5000")]


def appraisal(values, chances=(0, 1, 0, 0), error=10):
    options = [
        Option(action, value, error * bool(at), mix_rows(any_two(), [chance]), {})
        for at, (action, value, chance) in enumerate(zip(ACTIONS, values, chances, strict=True))
    ]
    return Appraisal(options, {SEEN.legal.player: [Step(0, None, Range(any_two()))]}, "solver")


def verdict(chosen, sound, character=None):
    taken = None if chosen is None else ACTIONS[chosen]
    return judge(Question(shipped_model(), SEEN, taken), sound, character)


@pytest.mark.parametrize(
    ("loss", "error", "chance", "grade"),
    [
        (15, 10, 0.3, "best"),
        (15, 10, 0.0, "close"),
        (60, 10, 0.3, "close"),
        (80, 10, 0.0, "inaccuracy"),
        (80, 10, 0.4, "inaccuracy"),
        (80, 90, 0.0, "close"),
        (250, 10, 0.4, "mistake"),
        (850, 10, 0.4, "blunder"),
    ],
)
def test_a_loss_is_graded_by_its_size_and_its_error_however_usual_the_action(
    loss, error, chance, grade
):
    found = verdict(0, appraisal([0, loss, -900, -900], (chance, 1 - chance, 0, 0), error))
    assert (found.grade, found.loss, found.advised) == (grade, loss, 1)
    assert found.fault == (None if grade in ("best", "close") else "folded")


def test_of_actions_as_good_as_the_best_the_usual_one_is_advised():
    assert verdict(None, appraisal([0, 100, 110, 0])).advised == 1
    assert verdict(None, appraisal([0, 100, 200, 0])).advised == 2


def test_a_bet_has_the_size_that_the_range_likes_unless_another_is_clearly_better():
    assert verdict(None, appraisal([0, 0, 500, 510], (0, 0, 0.8, 0.2))).advised == 2
    assert verdict(None, appraisal([0, 0, 500, 700], (0, 0, 0.8, 0.2))).advised == 3


SOUND_FOLD = appraisal([0, -300, -900, -900], (1, 0, 0, 0))


@pytest.mark.parametrize(
    ("chosen", "against_character", "advised", "basis", "loss", "fault"),
    [
        (0, 100, 0, "sound", 0, None),
        (0, 400, 1, "character", 400, "unadjusted"),
        (1, 400, 1, "character", 0, None),
        (2, 400, 1, "character", 1300, "aggressive"),
        (1, -200, 0, "sound", 300, "called"),
        (1, -80, 0, "character", 80, "called"),
        (1, 50, 0, "character", 0, None),
        (1, -800, 0, "sound", 300, "called"),
    ],
)
def test_a_read_counts_only_where_it_clearly_matters(
    chosen, against_character, advised, basis, loss, fault
):
    found = verdict(chosen, SOUND_FOLD, appraisal([0, against_character, -900, -900]))
    assert (found.sound, found.advised, found.basis) == (0, advised, basis)
    assert (found.loss, found.fault) == (loss, fault)
