from datetime import UTC, datetime

import pytest

from holdem_core import InvalidInput, read_hands
from holdem_core.formats import files
from holdem_core.formats.phh_writer import write_phh

DEAL = ["d dh p1 AhAd", "d dh p2 KhKd", "d dh p3 ????"]
ALL_IN = [*DEAL, "p3 f", "p1 cbr 100", "p2 cc"]
BOARD = ["d db 2c7d9h", "d db Js", "d db 3c"]


def phh(actions, **fields):
    fields = {
        "variant": "'NT'",
        "antes": [0, 0, 0],
        "blinds_or_straddles": [1, 2, 0],
        "min_bet": 2,
        "starting_stacks": [100, 100, 100],
        "actions": actions,
        **fields,
    }
    return "".join(f"{name} = {value}\n" for name, value in fields.items() if value is not None)


@pytest.fixture
def read(tmp_path):
    def read(content, **options):
        path = tmp_path / "hand.phh"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return list(read_hands(path, **options))

    return read


@pytest.mark.parametrize(
    ("ending", "stacks"),
    [
        ([*BOARD, "p1 sm AhAd", "p2 sm -"], (200, 0, 100)),
        (["p1 sm -  # early", "p2 sm KhKd", "# a comment alone", *BOARD], (200, 0, 100)),
        ([*BOARD, "p2 sm -", "p1 sm"], (0, 200, 100)),
        ([*BOARD, "p2 sm", "p1 sm"], (200, 0, 100)),
    ],
)
def test_showing_and_mucking(read, ending, stacks):
    (hand,) = read(phh([*ALL_IN, *ending]))
    assert (hand.is_over, hand.stacks) == (True, stacks)


def test_a_hand_may_stop_early_or_hide_a_showdown(read):
    hidden = [*DEAL, "p3 cbr 100", "p1 cc", "p2 f", *BOARD]
    for actions in (ALL_IN, hidden):
        (hand,) = read(phh(actions))
        assert (hand.is_over, hand.actor) == (False, None)
    assert read(phh([*hidden, "p3 sm 9c9d"]))[0].stacks == (0, 98, 202)


def test_decimal_amounts_are_exact(read):
    money = {"blinds_or_straddles": [0.1, 0.2, 0], "min_bet": 0.2, "starting_stacks": [9.9, 10, 7]}
    (hand,) = read(phh([*DEAL, "p3 cbr 0.7", "p1 f", "p2 f"], **money))
    assert [hand.in_units(stack) for stack in hand.stacks] == [9.8, 9.8, 7.3]


def test_a_late_post_is_live_and_does_not_move_the_first_turn(read):
    table = {"blinds_or_straddles": [1, 2, 0, -2], "antes": [0] * 4, "starting_stacks": [50] * 4}
    (hand,) = read(phh([*DEAL, "d dh p4 ????", "p3 cc"], **table))
    assert hand.observation().legal == (3, 0, (4, 50))


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("cp1252"),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: f"My hand from Friday\n\n{text}\n\n",
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(read, save):
    text = phh(ALL_IN + BOARD, players=["José", "Zoë", "Ann"])
    assert read(save(text)) == read(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (phh([*DEAL, "p3 cbr 3"]), r"action 4 'p3 cbr 3': .*call 2 or raise to 4\.\.100"),
        (phh([*DEAL, "p1 cc"]), "not p1's turn"),
        (phh([*DEAL, "p4 cc"]), "no player p4"),
        (phh([*DEAL, "p3 raise"]), "not a Hold'em action"),
        (phh([*DEAL, "p3 cbr -5"]), "not a Hold'em action"),
        (phh([*DEAL, "p3 sm"]), "only when the betting is over"),
        (phh([*DEAL, "d db 2c7d9h"]), "betting is not finished"),
        (phh([*DEAL, "p3 f", "p1 f", "p2 cc"]), "betting is over"),
        (phh([*DEAL, "p3 f", "p1 f", "d db 2c7d9h"]), "no more cards"),
        (phh([*DEAL, "p3 f", "p1 cc", "p2 cc", "p1 cc"]), "next card is due"),
        (phh([*ALL_IN, "d db 2c7d"]), "3 cards are due, not 2"),
        (phh([*ALL_IN, "d db Ah7d9h"]), "Ah appears twice"),
        (phh([*ALL_IN, "p1 sm AsAc"]), "p1 was dealt AhAd"),
        (phh(["d dh p1 AhAd", "d dh p2 AhKd"]), "Ah appears twice"),
        (phh(["d dh p1 AhAdAc"]), "2 cards, not 3"),
        (phh(["d dh p1 AhAd", "p3 f"]), "p2 has not been dealt in"),
        (phh(DEAL, variant="'PO'"), "'PO' is not Hold'em"),
        (phh(DEAL, min_bet=None), "'min_bet' is missing"),
        (phh(DEAL, antes=[0, 0]), "'antes' has 2 entries for 3 players"),
        (phh(DEAL, starting_stacks="[-inf, 1, 1]"), "must be a number up to"),
        (phh(DEAL, starting_stacks="[1e999999999, 1, 1]"), "must be a number up to"),
        (phh(DEAL, starting_stacks=["100", 1, 1]), "must be a number"),
        (phh(DEAL, starting_stacks=[-5, 1, 1]), "a stack must be"),
        (phh("[" * 5000), "mistyped or cut short"),
        (phh(["p1 cc"] * 20_000), "at most 100,000 characters"),
        (phh(DEAL) + "a." * 1000 + "a = 1", "too many dotted parts"),
        (phh([*DEAL, f"p3 cbr {'9' * 90_000}x"]), "999 ... 999.*not a Hold'em action"),
        (phh(DEAL, min_bet="0x" + "f" * 5000), "must be a number up to"),
        (phh(DEAL, _hero="0x" + "f" * 5000), "not a number too long to print"),
        (phh(DEAL, players=[["A"], "B", "C"]), "'players' must hold text"),
        ("", "no hand was found"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_bad_hand_is_named_with_its_cause(read, text, cause):
    with pytest.raises(InvalidInput, match=f"^hand.phh: .*{cause}"):
        read(text)


def test_a_broken_table_does_not_stop_the_others(read):
    text = f"[1]\n{phh(DEAL)}\n['two']\nvariant = \n[3]\n{phh(DEAL)}"
    errors = []
    hands = read(text, on_error=lambda *error: errors.append(error))
    assert [hand.id for hand in hands] == ["1", "3"]
    assert [(name, "mistyped or cut short" in cause) for name, cause in errors] == [("two", True)]


def test_an_oversized_file_is_refused(read, monkeypatch):
    monkeypatch.setattr(files, "MAX_FILE_BYTES", 10**6)
    with pytest.raises(InvalidInput, match="at most 1 MB"):
        read(b" " * (10**6 + 1))


@pytest.mark.parametrize("zone", ["ET", "EDT", "US/Eastern", "America/New_York"])
def test_every_name_of_us_eastern_time_is_known(tmp_path, zone):
    path = tmp_path / "hand.phh"
    path.write_text(phh(DEAL, year=2024, month=7, day=1, time="14:00:00", time_zone=f"'{zone}'"))
    (hand,) = read_hands(path)
    assert hand.time == 1000 * datetime(2024, 7, 1, 18, tzinfo=UTC).timestamp()


@pytest.mark.parametrize(
    ("fields", "is_tournament"),
    [
        ({}, False),
        ({"event": "'Friday home cash game'"}, False),
        ({"event": "'High Stakes Poker S9E1'"}, False),
        ({"event": "'WSOP cash game'"}, False),
        ({"event": "'2023 World Series of Poker Event #43 | Day 5'"}, True),
        ({"event": "'Tournament #5, Cash Grab - Level II'"}, True),
        ({"event": "'Friday'", "level": 3}, True),
        ({"level": 3}, True),
        ({"event": "'Friday'", "_tournament": "true"}, True),
    ],
)
def test_a_tournament_is_told_by_its_level_or_its_name(read, fields, is_tournament):
    (hand,) = read(phh(DEAL, **fields))
    (again,) = read(write_phh(hand))
    assert hand.is_tournament == again.is_tournament == is_tournament


def test_an_all_in_of_one_big_blind_over_a_straddle_may_reopen_the_betting(read):
    table = {"blinds_or_straddles": [1, 2, 4], "starting_stacks": [100, 6, 100]}
    (hand,) = read(phh([*DEAL, "p1 cc", "p2 cbr 6", "p3 cc", "p1 cbr 8"], **table))
    assert hand.observation().legal == (2, 2, (10, 100))
