import json

import pytest

from holdem_core.service import answer
from tools.golden.replay import Fault, replay_on, replay_on_twin
from tools.golden.sets import FROZEN
from tools.packed_engine import packed_engine
from tools.programs import BuildError

ALL_MATCH = f"{len(FROZEN.read_bytes().splitlines())} traces match"
FAULTS = {
    "least raise": Fault(
        "ts_fallback/rules/structures.ts", "bet + round.increment;", "bet + round.increment - 1;"
    ),
    "odd chip": Fault(
        "ts_fallback/rules/pots.ts", "place < oddChips", "winners.length - place <= oddChips"
    ),
    "wheel": Fault("ts_fallback/native/evaluator.ts", " | (ranks >> (RANKS - 1))", ""),
    "alias table": Fault("ts_fallback/native/matchup.ts", "light.pop()", "light.shift()"),
    "policy": Fault("ts_fallback/strategy/postflop-features.ts", "player > p", "player < p"),
    "lookahead": Fault("ts_fallback/native/lookahead.ts", "isCalled = true", "isCalled = false"),
    "later streets": Fault(
        "ts_fallback/strategy/lookahead.ts", "future += later", "future -= later"
    ),
    "blind level": Fault("ts_fallback/rules/tournament.ts", "6, 10, 15]", "6, 10, 16]"),
    "joint place": Fault("ts_fallback/rules/tournament.ts", "]! > before", "]! >= before"),
    "spot": Fault("ts_fallback/service/spot-editor.ts", "length > chosen", "length < chosen"),
    "wording": Fault("ts_fallback/rules/betting.ts", "is not legal", "is illegal"),
}


def test_the_twin_gives_the_frozen_answers():
    report = replay_on_twin(FROZEN)
    assert report == ALL_MATCH, report


def test_python_gives_the_frozen_answers():
    report = replay_on(answer, FROZEN)
    assert report == ALL_MATCH, f"{report}\nIf this is meant, run: python -m tools.golden"


def test_pyodide_gives_the_frozen_answers():
    with packed_engine() as packed:
        report = replay_on(packed, FROZEN)
    assert report == ALL_MATCH, report


@pytest.mark.parametrize("name", FAULTS)
def test_a_planted_fault_is_caught_with_its_request_and_field(name):
    heading, expected, found, request = replay_on_twin(FROZEN, FAULTS[name]).split("\n")
    assert heading.split(": ")[1].startswith(("answer.reply.", "answer.error."))
    assert expected.removeprefix("expected ") != found.removeprefix("found    ")
    assert "op" in json.loads(request.removeprefix("request"))


def test_a_fault_that_cannot_be_planted_is_an_error():
    with pytest.raises(BuildError):
        replay_on_twin(FROZEN, FAULTS["wheel"]._replace(right="no such source"))
