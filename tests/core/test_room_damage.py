"""Damaged, cut and hostile files of each room."""

import time

import pytest

from holdem_core.formats.recorded import BadHand, RecordedHand
from tests.core.rooms import FILES, HOME_GAME, ROOMS, found_in, hands_of, stacks, text_of

PLACES = 150


def results(found):
    finished = [hand for hand in found if isinstance(hand, RecordedHand) and hand.is_over]
    return [(stacks(hand), hand.payout and hand.in_units(hand.payout.rake)) for hand in finished]


@pytest.mark.parametrize("name", [name for name in FILES if name != HOME_GAME])
def test_a_damaged_byte_costs_at_most_its_own_hand_which_is_named(name):
    data, right = (ROOMS / name).read_bytes(), results(hands_of(name))
    for at in range(0, len(data), len(data) // PLACES):
        found = found_in(data[:at] + b"\xff" + data[at + 1 :])
        read, where = results(found), data[max(at - 30, 0) : at + 1]
        assert read in (right, right[::-1], right[:1], right[1:]), where
        assert len(read) == 2 or any(type(hand) is BadHand for hand in found), where


@pytest.mark.parametrize("name", [name for name in FILES if name != HOME_GAME])
def test_a_cut_off_end_costs_only_its_own_hand(name):
    data, right = (ROOMS / name).read_bytes(), results(hands_of(name))
    is_first_whole = False
    for at in range(0, len(data), len(data) // PLACES):
        read = results(found_in(data[:at]))
        assert all(result in right for result in read), data[at - 30 : at]
        assert read or not is_first_whole, data[at - 30 : at]
        is_first_whole |= bool(read)
    assert is_first_whole


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("888.txt", "Seat 6: Cy", "Sxat 6: Cy", "cannot be read as an action"),
        ("888.txt", "Bea posts small blind [$", "Bea pxsts small blind [$", "cannot be read"),
        ("888.txt", "( $12.50 )", "( $x2.50 )", "cannot be read as an amount"),
        ("888.txt", "( $12.50 )", "( $1.2k )", "cannot be read as an amount"),
        ("888.txt", "Cy folds", "Cy folds\nDov folds", "a player who has no seat"),
        ("ipoker.xml", '<action no="1" player="Bea"', 'action no="1"', "text outside its actions"),
        ("wpn-old.txt", "small blind (0.05)", "smallxblind (0.05)", "cannot be read"),
        ("partypoker.txt", "wins $6.30 USD", "wins $6", "cannot be read as an action"),
        ("winamax.txt", "Total pot 6.30€", "", "result is damaged or cut off"),
    ],
)
def test_a_line_that_moves_money_is_never_passed_over(name, old, new, cause):
    cash, tournament = found_in(text_of(name, old, new))
    assert cause in cash.error
    assert stacks(tournament) == [1230, 3680, 0]


def test_chat_is_not_taken_for_play():
    chat = "Cy folds\nDov: Ann folds\nAnn: my small blind is 5\nblind-9 has joined the table."
    assert stacks(hands_of("partypoker.txt", "Cy folds", chat)[0]) == [9.95, 14.4, 7.85, 8.1]


LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
DOCTYPE = f'<!DOCTYPE session [<!ENTITY e0 "ha">{LAUGHS}]><session sessioncode="1">'
ROUND = '<round no="0">'


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (text_of("ipoker.xml", '<session sessioncode="1">', DOCTYPE, "Ann", "&e9;"), "entity"),
        (text_of("ipoker.xml", ROUND, ROUND + "<a>" * 10_000 + "</a>" * 10_000), "2000 tags"),
        (text_of("ohh.ohh", '"1.4.6"', "[" * 40_000 + "]" * 40_000), "600 lists"),
    ],
    ids=["entities", "deep XML", "deep JSON"],
)
def test_entities_and_deep_nesting_are_refused_quickly(text, cause):
    began = time.process_time()
    assert [cause in hand.error for hand in found_in(text)] == [True, True]
    assert time.process_time() - began < 1


def test_a_long_run_of_rows_is_read_quickly():
    text = text_of("pokernow.csv", '"Your hand', "x\n" * 10_000 + '"Your hand')
    began = time.process_time()
    assert len(results(found_in(text))) == 2
    assert time.process_time() - began < 2
