"""What the seats and the buttons are told."""

import random

import pytest

from holdem_core import Hand
from holdem_core.service.view import write_view

from .random_play import play, random_course


def test_no_seat_with_chips_is_all_in():
    rng = random.Random(2)
    for _ in range(200):
        *_, hand = random_course(rng)
        for frame in write_view(hand, None)["frames"]:
            for seat in frame["players"]:
                assert not (seat["stack"] and seat["last"] and seat["last"]["allIn"])


def test_the_log_keeps_an_all_in_that_was_partly_returned():
    seen = write_view(play(Hand.deal([300, 1000], (5, 10), 1), 1000, "cc"), None)
    assert [entry["allIn"] for entry in seen["log"] if entry["kind"] == "raise"] == [True]
    short, deep = next(frame for frame in seen["frames"] if frame["cause"] == "show")["players"]
    assert (short["last"]["allIn"], deep["last"]["allIn"], deep["stack"]) == (True, False, 700)


@pytest.mark.parametrize(
    ("structure", "stacks", "actions", "can_raise", "rule"),
    [
        ("fixed-limit", [1000] * 3, [20, 30], True, None),
        ("fixed-limit", [1000] * 3, [20, 30, 40], False, "cap"),
        ("fixed-limit", [1000] * 2, [20, 30, 40], True, None),
        ("no-limit", [1000, 120, 1000], [100, "cc", 120], False, "short all-in"),
        ("no-limit", [1000, 120, 1000], [100, "f", 120], False, None),
    ],
)
def test_a_turn_names_the_rule_that_bars_a_raise(structure, stacks, actions, can_raise, rule):
    hand = play(Hand.deal(stacks, (5, 10), 1, structure=structure), *actions)
    turn = write_view(hand, None)["turn"]
    assert (bool(turn["raiseTo"]), turn["raiseBarredBy"]) == (can_raise, rule)
