"""Legal actions that a solve's usual tree lacks."""

import pytest

from holdem_core import Hand
from holdem_core.coach.appraisal import Question
from holdem_core.coach.judging import judging
from holdem_core.coach.work import finished
from holdem_core.rules.action import parse_action
from holdem_core.strategy.model import shipped_model


def graded_as(stacks, before, taken):
    hand = Hand.deal(stacks=stacks, blinds=(5, 10), seed=1)
    for action in before:
        hand = hand.play(parse_action(action))
    question = Question(shipped_model(), hand.observation(), parse_action(taken), sharpens=False)
    sound, _, verdict = finished(judging(question))
    return str(sound.actions[verdict.chosen])


def test_bets_that_cover_the_opponent_do_not_share_a_solve():
    for taken in ("cbr 990", "cbr 989", "cbr 500"):
        assert graded_as([40, 1000], ["cc", "cc", "cbr 10"], taken) == taken


@pytest.mark.parametrize("raises", [3, 5, 6])
def test_a_raise_late_in_a_war_before_the_flop(raises):
    before = [f"cbr {20 + 10 * count}" for count in range(raises)]
    for to in (*range(100, 200, 50), 400):
        assert graded_as([400, 400], before, f"cbr {to}") == f"cbr {to}"
