"""After a change that is meant to alter an answer, run `python -m tools.golden`."""

import json
from typing import get_args

import pytest

from holdem_core.coach.grades import Fault
from tools.golden.judgement import FROZEN_JUDGEMENT, judgement_of

FROZEN = [json.loads(line) for line in FROZEN_JUDGEMENT.read_text("utf-8").splitlines()]


def test_the_coach_and_the_expert_answer_as_frozen():
    for at, frozen in enumerate(FROZEN):
        now, then = judgement_of(frozen["case"]), frozen["judgement"]
        for numbers in ("values", "loss", "expert"):
            assert now[numbers] == pytest.approx(then[numbers], abs=2e-4), at
        assert (now["verdict"], now["explanation"]) == (then["verdict"], then["explanation"]), at


def test_the_cases_reach_every_grade_fault_street_and_method():
    verdicts = [one["judgement"]["verdict"] for one in FROZEN]
    assert {v[1] for v in verdicts} == {"best", "close", "inaccuracy", "mistake", "blunder"}
    assert {v[2] for v in verdicts} == {None, *get_args(Fault)}
    boards = [len(one["case"]["observation"]["board"]) for one in FROZEN]
    solved = {
        board for board, verdict in zip(boards, verdicts, strict=True) if verdict[0] == "solver"
    }
    assert (set(boards), solved) == ({0, 3, 4, 5}, {0, 3, 4, 5})
