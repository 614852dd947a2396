import gc
import json
from statistics import correlation

import pytest

from holdem_core import review_hand
from holdem_core.coach import heads_up
from holdem_core.kernel.solver import Solver
from holdem_core.service import Engine
from holdem_core.service.records import write_observation

from .reviews import BOARD, FLOP, RIVER, review
from .spots import spot
from .test_house_rules import HANDS
from .test_service import ask

TURN = spot("AdQd", FLOP + "cc 170 cc 600", BOARD[:8], depth=12)


def test_a_river_against_one_opponent_is_solved_with_the_exact_size():
    found = review("cbr 777", "8s8c", RIVER + "cc", BOARD)
    assert found.method == "solver"
    assert 0 < found.case.sound.appraisal.exploitability < 0.01
    assert 777 in [option.action.to for option in found.options]
    assert sum(option.usual for option in found.options) == pytest.approx(1)
    for option in found.options[2:]:
        (response,) = option.responses
        assert response.fold + response.call + response.raise_ == pytest.approx(1)
        assert option.purpose.kind == "value"
    folds = [option.responses[0].fold for option in found.options[2:]]
    assert folds[0] < folds[-1]


def test_only_pots_of_three_are_left_to_lookahead():
    multiway = review("cc", "8s8c", "f f f 230 cc cc cc cc cc cc cc cc", BOARD)
    assert multiway.method == "lookahead"
    assert [one.method for one in review_hand(HANDS["36a"], 4)] == ["solver"] * 4


def solve_job(seen, action="f"):
    decision = {"observation": write_observation(seen), "action": action, "reads": [None] * 6}
    return {"kind": "solve", **decision, "small": True}


def send(engine, **request):
    return json.loads(engine.answer(json.dumps(request)))["reply"]


def test_a_turn_is_solved_in_steps_and_starting_again_changes_nothing():
    job, engine = solve_job(TURN), Engine()

    def finished():
        progress = []
        heads_up._solved_streets.clear()
        while not (reply := send(engine, op="step", id=1, job=job))["result"]:
            progress.append(reply["progress"])
        assert progress == sorted(progress)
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
    heads_up._solved_streets.clear()
    before, engine, job = live_solvers(), Engine(), solve_job(spot("AdQd", FLOP, BOARD[:6]), "cc")
    begun = [send(engine, op="step", id=number, job=job)["progress"] for number in (1, 2)]
    assert len(live_solvers() - before) == 2
    send(engine, op="cancel", id=1)
    assert len(live_solvers() - before) == 1
    assert send(engine, op="step", id=2, job=job)["progress"] > begun[1]
    assert send(engine, op="step", id=1, job=job)["progress"] == begun[0]


def test_an_unknown_kind_of_job_is_refused():
    assert "no long job 'nap'" in ask(op="step", id=1, job={"kind": "nap"})["error"]["message"]


def test_later_ranges_are_those_that_the_solve_plays_that_way():
    first = review("cbr 380", "AsKs", FLOP + "cc", BOARD[:6]).case
    turn = review(None, "7s7c", FLOP + "cc 380 cc", BOARD[:8]).case.sound.appraisal
    before = first.sound.appraisal.range_of(5).weights
    betting = first.sound.appraisal.options[first.verdict.chosen].strategy
    kept = [after / weight for after, weight in zip(turn.range_of(5).weights, before, strict=True)]
    likely = [at for at, weight in enumerate(before) if weight > 0.5]
    assert correlation([kept[at] for at in likely], [betting[at] for at in likely]) > 0.95


def test_a_bet_that_the_solve_never_makes_still_has_a_range():
    found = review("f", "8s8c", FLOP + "9770", BOARD[:6])
    assert found.grade == "blunder"
    assert 0.55 < found.equity < 0.95
