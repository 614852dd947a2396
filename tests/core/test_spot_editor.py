import json
import re

import pytest

from .test_service import ask

STAKES = {"structure": "no-limit", "smallBlind": 5, "bigBlind": 10}
SPOT = {
    "stakes": STAKES | {"ante": 0, "bigBlindAnte": 0, "straddle": False},
    "stacks": [1000, 1000, 1000],
    "hero": 2,
    "cards": ["As", "Qs"],
    "board": [],
    "actions": ["cbr 30", "f", "cc"],
}
FLOP = ["Th", "7c", "2h"]


def compose(**changes):
    return ask(op="compose", **SPOT | changes)


def test_actions_stop_before_the_first_that_is_not_legal():
    spot = compose(stacks=[1000, 50, 1000], actions=["cbr 30", "f", "cbr 90", "cc"])
    assert spot["actions"] == ["cbr 30", "f"]
    assert (spot["turn"]["player"], spot["turn"]["raiseTo"]) == (1, [50, 50])


def test_actions_after_the_end_of_the_hand_are_left_out():
    assert compose(actions=["cbr 30", "f", "f", "cc"])["actions"] == ["cbr 30", "f", "f"]


@pytest.mark.parametrize(
    ("board", "checks", "due"), [([], 0, 3), (FLOP[:2], 0, 3), (FLOP, 2, 4), ([], 4, 5)]
)
def test_cards_that_were_not_chosen_are_asked_for_and_never_shown(board, checks, due):
    spot = compose(board=board, actions=SPOT["actions"] + ["cc"] * checks)
    assert (spot["turn"], spot["boardDue"]) == (None, due)
    assert set(re.findall(r'"([2-9TJQKA][cdhs])"', json.dumps(spot))) <= {"As", "Qs", *board}


def test_cards_to_come_wait_for_their_street():
    spot = compose(board=[*FLOP, "Kd"])
    assert spot["frame"]["board"] == spot["turn"]["observation"]["board"] == FLOP


@pytest.mark.parametrize("actions", [["f"], ["cbr 1000"], ["f", "cc", "cc"]])
def test_a_hero_who_folded_or_is_all_in_has_nothing_left_to_enter(actions):
    spot = compose(actions=actions)
    assert (spot["actions"], spot["turn"], spot["boardDue"]) == (actions, None, 0)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"hero": 3}, "no player 3"),
        ({"cards": ["As"]}, "two cards of yours"),
        ({"board": [*FLOP, "3c", "4c", "5c"]}, "at most five"),
        ({"board": ["As"]}, "appears twice"),
        ({"actions": ["check"]}, "is not an action"),
    ],
)
def test_bad_input_names_its_cause(changes, cause):
    assert cause in compose(**changes)["error"]["message"]
