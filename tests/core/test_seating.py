import random

import pytest

from holdem_core.rules.seating import first_seating, next_seating, position_names
from holdem_core.rules.setup import Stakes

A, B, C, D, E = range(5)


def test_when_the_big_blind_busts_the_small_blind_is_dead_and_then_the_button():
    second = next_seating([A, B, D, E], first_seating([A, B, C, D, E], A))
    assert second == (B, C, D, (D, E, A, B))
    assert second.is_small_blind_dead
    assert next_seating([A, B, D, E], second) == (C, D, E, (D, E, A, B))


def test_when_the_small_blind_busts_the_button_is_on_the_empty_seat():
    assert next_seating([A, C, D, E], first_seating([A, B, C, D, E], A)) == (B, C, D, (C, D, E, A))


@pytest.mark.parametrize(
    ("left", "button", "big"), [([B, C], C, B), ([A, C], C, A), ([A, B], B, A)]
)
def test_going_heads_up_nobody_posts_the_big_blind_twice(left, button, big):
    assert next_seating(left, first_seating([A, B, C], A)) == (button, button, big, (big, button))


def test_whoever_comes_and_goes_the_blinds_sit_first_and_the_big_blind_moves_on():
    rng = random.Random(1)
    seating = first_seating([0, 1, 2], 0)
    for _ in range(5000):
        occupied = sorted(rng.sample(range(7), rng.randint(2, 7)))
        last, seating = seating, next_seating(occupied, seating)
        assert seating.big == min(occupied, key=lambda seat: (seat - last.big - 1) % 7)
        assert sorted(seating.order) == occupied
        small_sits_first = len(occupied) > 2 and not seating.is_small_blind_dead
        blinds = (seating.small, seating.big) if small_sits_first else (seating.big,)
        assert seating.order[: len(blinds)] == blinds


@pytest.mark.parametrize(
    ("dead", "names"),
    [
        (False, "BB BTN"),
        (False, "SB BB BTN"),
        (False, "SB BB CO BTN"),
        (False, "SB BB UTG CO BTN"),
        (False, "SB BB UTG HJ CO BTN"),
        (False, "SB BB UTG UTG+1 UTG+2 UTG+3 LJ HJ CO BTN"),
        (True, "BB UTG HJ CO BTN"),
    ],
)
def test_position_names(dead, names):
    setup = Stakes("no-limit", 1, 2).setup([100] * len(names.split()), dead_small_blind=dead)
    assert position_names(setup) == names.split()
