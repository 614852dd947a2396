import gc
import json

import pytest

from holdem_core import review_hand
from holdem_core.kernel.solver import Solver
from holdem_core.service import Engine
from holdem_core.service.records import write_observation

from .spots import spot
from .test_house_rules import HANDS
from .test_review import FLOP, RIVER, against, review
from .test_service import ask

BOARD = "Kh8d4d2sJc"
TURN = spot("AdQd", FLOP + "cc 170 cc 600", BOARD[:8], depth=12)


def test_a_river_against_one_opponent_is_solved_with_the_exact_size():
    found = review("cbr 777", "8s8c", RIVER + "cc", BOARD)
    assert found.method == "solver"
    assert 0 < found.solution.exploitability < 0.005
    assert 777 in [option.action.to for option in found.options]
    assert sum(found.solution.chances) == pytest.approx(1)
    for option in found.options[2:]:
        (response,) = option.responses
        assert response.fold + response.call + response.raise_ == pytest.approx(1)
        assert option.purpose.kind == "value"
    folds = [option.responses[0].fold for option in found.options[2:]]
    assert folds[0] < folds[-1]


def test_other_spots_say_that_lookahead_gave_the_verdict():
    multiway = review("cc", "8s8c", "f f f 230 cc cc cc cc cc cc cc cc", BOARD)
    assert (multiway.method, multiway.solution) == ("lookahead", None)
    assert [one.method for one in review_hand(HANDS["36a"], 4)][:3] == ["lookahead"] * 3


def test_a_known_style_still_counts_in_a_solve():
    station, nit = (
        review("cbr 850", "6s5s", RIVER + "cc", BOARD, reads=against(style))
        for style in ("calling-station", "nit")
    )
    assert station.solution.follows_style
    assert max(o.ev for o in station.options[2:]) < 0 < max(o.ev for o in nit.options[2:])


def solve_job(seen, action="f"):
    decision = {"observation": write_observation(seen), "action": action, "reads": [None] * 6}
    return {"kind": "solve", **decision, "small": True}


def send(engine, **request):
    return json.loads(engine.answer(json.dumps(request)))["reply"]


def test_a_turn_is_solved_in_steps_and_starting_again_changes_nothing():
    job, engine = solve_job(TURN), Engine()

    def finished():
        progress = []
        while not (reply := send(engine, op="step", id=1, job=job))["result"]:
            progress.append(reply["progress"])
        assert progress == sorted(set(progress))
        assert len(progress) > 1
        return reply["result"], progress

    first, progress = finished()
    send(engine, op="step", id=1, job=job)
    send(engine, op="step", id=1, job=solve_job(TURN, "cc"))
    assert finished() == (first, progress)
    solution = first["solution"]
    assert solution["exploitability"] < 0.01
    assert first["fault"] == "folded"
    assert len(solution["grid"]) == len(solution["mixes"]) == 169
    assert solution["mixes"][0][0] == 0, "aces never fold"
    assert sum(solution["overall"]) == pytest.approx(1, abs=0.005)


def live_solvers():
    return {id(each) for each in gc.get_objects() if type(each) is Solver}


def test_a_cancelled_solve_gives_its_memory_back_and_leaves_the_others():
    before, engine, job = live_solvers(), Engine(), solve_job(TURN)
    begun = [send(engine, op="step", id=number, job=job)["progress"] for number in (1, 2)]
    assert len(live_solvers() - before) == 2
    send(engine, op="cancel", id=1)
    assert len(live_solvers() - before) == 1
    assert send(engine, op="step", id=2, job=job)["progress"] > begun[1]
    assert send(engine, op="step", id=1, job=job)["progress"] == begun[0]


def test_a_preflop_decision_and_an_unknown_kind_of_job_are_refused():
    early = solve_job(spot("AdQd", "", seats=2), None)
    assert "after the flop" in ask(op="step", id=1, job=early)["error"]["message"]
    assert "no long job 'nap'" in ask(op="step", id=1, job={"kind": "nap"})["error"]["message"]
