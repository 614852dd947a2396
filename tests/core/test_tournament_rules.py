import pytest

from holdem_core.errors import InvalidInput
from holdem_core.rules.setup import MAX_CHIPS, Stakes
from holdem_core.rules.tournament import finishes_of, level_of

from .test_service import ask

FIRST = Stakes("no-limit", 10, 20, ante=2)


def test_blinds_and_antes_rise_by_the_count_of_hands():
    levels = [level_of(hand, FIRST, 3).stakes for hand in (1, 3, 4, 7, 10, 13, 16, 19, 22, 37)]
    assert " ".join(f"{s.small_blind}/{s.big_blind}+{s.ante}" for s in levels) == (
        "10/20+2 10/20+2 15/30+3 20/40+4 30/60+6 50/100+10 75/150+15 100/200+20 150/300+30 "
        "1000/2000+200"
    )


def test_a_big_blind_ante_stays_one_big_blind():
    first = Stakes("pot-limit", 10, 20, big_blind_ante=20)
    assert level_of(4, first, 3) == (2, 4, 6, Stakes("pot-limit", 15, 30, big_blind_ante=30))


def test_half_a_chip_is_rounded_up_and_stakes_stop_at_the_most_chips():
    first = Stakes("no-limit", 1, 2, ante=1)
    assert level_of(2, first, 1).stakes == Stakes("no-limit", 2, 3, ante=2)
    assert level_of(2**53, first, 1).stakes.small_blind == MAX_CHIPS


def test_the_countdown_reaches_one_on_a_levels_last_hand():
    stakes = {"structure": "no-limit", "smallBlind": 10, "bigBlind": 20}
    stakes |= {"ante": 0, "bigBlindAnte": 0, "straddle": False}
    schedules = [ask(op="schedule", stakes=stakes, handsPerLevel=3, hand=n) for n in (1, 2, 3, 4)]
    assert [each["handsLeft"] for each in schedules] == [3, 2, 1, 3]
    assert [each["nextStakes"]["bigBlind"] for each in schedules] == [20, 20, 30, 30]
    assert [level["firstHand"] for level in schedules[2]["coming"]] == [4, 7, 10]


@pytest.mark.parametrize(
    ("before", "after", "finishes"),
    [
        ([50, 50], [70, 30], []),
        ([50, 0, 20, 900, 50, 70, 10], [0, 0, 0, 1090, 0, 0, 10], [(2, 6), (0, 4), (4, 4), (5, 3)]),
        ([50, 50, 20, 900], [0, 0, 0, 1020], [(2, 4), (0, 2), (1, 2), (3, 1)]),
    ],
    ids=["nobody out", "placed by starting stacks, equals sharing", "the last one left is first"],
)
def test_places(before, after, finishes):
    assert finishes_of(before, after) == finishes


def test_bad_input_names_its_cause():
    with pytest.raises(InvalidInput, match="hands in a level"):
        level_of(1, FIRST, 0)
    with pytest.raises(InvalidInput, match="same seats"):
        finishes_of([5, 5], [10])
