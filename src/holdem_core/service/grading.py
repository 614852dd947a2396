"""Grades without reasons, to and from the protocol's JSON."""

from __future__ import annotations

from typing import TYPE_CHECKING

from holdem_core.coach.appraisal import Question
from holdem_core.coach.bulk import Graded, grading
from holdem_core.coach.decision import situation_of
from holdem_core.coach.heads_up import is_heads_up
from holdem_core.coach.work import Steps, as_part
from holdem_core.rules.moves import move_of
from holdem_core.rules.state import STREETS
from holdem_core.service.records import write_move
from holdem_core.service.review import read_question
from holdem_core.strategy.reading import read

if TYPE_CHECKING:
    from holdem_core import protocol


def grade(job: protocol.GradeJob) -> Steps[protocol.Grades]:
    grades, count = [], len(job["decisions"])
    for done, question in enumerate(map(read_question, job["decisions"])):
        if done:
            yield done / count
        steps = grading(question._replace(sharpens=not job["small"]))
        graded = yield from as_part(steps, done / count, (done + 1) / count)
        grades.append(_write_graded(question, graded))
    return {"grades": grades}


def _write_graded(question: Question, graded: Graded) -> protocol.Graded:
    seen, verdict = question.seen, graded.verdict
    return {
        "grade": verdict.grade,
        "fault": verdict.fault,
        "lossBb": verdict.loss / seen.big_blind,
        "street": STREETS[seen.state.street],
        "situation": situation_of(read(question.model, seen.state), seen.legal.player),
        "method": "lookahead" if seen.board and not is_heads_up(seen.state) else "solver",
        "pot": seen.pot,
        "bigBlind": seen.big_blind,
        "options": [
            {"move": write_move(move_of(seen.state, action)), "ev": ev, "usual": usual}
            for action, ev, usual in graded.options
        ],
        "chosen": verdict.chosen,
        "best": verdict.advised,
        "sound": verdict.sound,
    }
