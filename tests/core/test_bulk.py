"""Many hands at a time: `holdem review`, and the page's grades without reasons."""

import json

import pytest

from holdem_core import read_hands
from holdem_core.arena.processes import spread
from holdem_core.coach import bulk
from holdem_core.rules.hand import decisions_of
from holdem_core.service.engine import Engine
from holdem_core.service.records import write_observation

from .command_line import holdem
from .test_phh import phh

DEAL = ["d dh p1 7h2d", "d dh p2 KhKd", "d dh p3 As9s"]
FLOP = [*DEAL, "p3 cbr 4", "p1 f", "p2 cc", "d db 2c7d9h", "p2 cbr 6", "p3 f"]
SHORT = {"starting_stacks": [16, 14, 20]}
NIT = {"style": "nit", "difficulty": "hard"}


@pytest.fixture
def path(tmp_path):
    hands = {
        "flop": phh(FLOP, **SHORT),
        "bad": phh([*DEAL, "p3 cbr 3"]),
        "walk": phh([*DEAL, "p3 f", "p1 f"], **SHORT),
    }
    path = tmp_path / "session.phhs"
    path.write_text("".join(f"[{name}]\n{text}" for name, text in hands.items()))
    return path


def lines_of(*arguments):
    return [json.loads(line) for line in holdem("review", *arguments, "--json")[1].splitlines()]


def questions(path, reads):
    hand = next(read_hands(path))
    return [
        {"observation": write_observation(seen), "action": str(action), "reads": reads}
        for seen, action in decisions_of(hand)
    ]


def result_of(job):
    engine, step = Engine(), json.dumps({"op": "step", "id": 1, "job": job})
    while not (result := json.loads(engine.answer(step))["reply"]["result"]):
        pass
    return result


def graded(decisions):
    return result_of({"kind": "grade", "decisions": decisions, "small": True})["grades"]


def reviewed(decision):
    return result_of({"kind": "solve", "small": False, "quick": True, **decision})


def test_any_number_of_jobs_gives_the_same_lines_in_the_files_order(path):
    alone, shared = (holdem("review", path, "--json", "--jobs", jobs) for jobs in (1, 2))
    ids = [json.loads(line)["id"] for line in alone[1].splitlines()]
    assert (alone[0], ids) == (1, [*["flop"] * 5, "bad", "walk", "walk"])
    assert shared == alone


@pytest.mark.parametrize("jobs", [1, 2])
def test_results_come_before_the_tasks_end(jobs):
    tasks = iter(range(-10_000, 0))
    assert next(spread(abs, tasks, jobs)) == 10_000
    assert len(list(tasks)) > 9_000


def test_opponents_are_reviewed_against_as_in_the_page(path):
    flags = path, "--player", "p3", "--jobs", 1
    lines = lines_of(*flags, "--opponents", "nit:hard")
    assert lines_of(*flags, "--opponents", "nit, nit:hard,anything") == lines
    line, stranger = lines[1], lines_of(*flags)[1]
    page = reviewed(questions(path, [NIT, NIT, None])[-1])
    assert (line["grade"], line["basis"]) == (page["grade"], page["basis"])
    values = {
        name: [option[name] for option in line["options"]]
        for name in ("ev", "sound_ev", "character_ev")
    }
    assert values["ev"] == values[f"{line['basis']}_ev"] == [one["ev"] for one in page["options"]]
    assert values["sound_ev"] == [option["ev"] for option in stranger["options"]]
    assert values["character_ev"] != values["sound_ev"]


@pytest.mark.parametrize(
    ("opponents", "cause"),
    [
        ("shark:hard", "entry 1 of --opponents, 'shark:hard': 'shark' is not a style"),
        ("nit,nit:", "entry 2 of --opponents, 'nit:': '' is not a difficulty"),
        ("", "'' is not a style"),
        ("nit,-", "flop: --opponents has 2 entries, and this hand needs 1 or 3"),
    ],
)
def test_bad_opponents_are_named(path, opponents, cause):
    status, out, err = holdem("review", path, "--opponents", opponents, "--jobs", 1)
    assert (status, out, cause in err) == (1, "", True)


@pytest.mark.parametrize("reads", [[None] * 3, [NIT] * 3], ids=["strangers", "nits"])
def test_a_grade_is_the_reviews(path, reads):
    decisions = questions(path, reads)
    for decision, grade in zip(decisions, graded(decisions), strict=True):
        review = reviewed(decision)
        options = [{name: one[name] for name in grade["options"][0]} for one in review["options"]]
        if len(grade["options"]) == 1:
            assert (reads[0], options[0]["usual"]) == (None, pytest.approx(1, abs=0.01))
            options = grade["options"]
        assert grade == {name: review[name] for name in grade} | {"options": options}


def test_only_a_plain_fold_goes_unsolved(path, monkeypatch):
    _, seven_deuce, *_, top_pair = questions(path, [None] * 3)
    assert graded([top_pair])[0]["fault"] == "folded"
    monkeypatch.delattr(bulk, "judging")
    assert graded([seven_deuce])[0]["grade"] == "best"
