"""PHH's optional fields, unknown stacks, and files of several hands."""

import json
import tomllib

import pytest
from pokerkit import HandHistory

from holdem_core.formats.phh import parse_phh, table_starts
from holdem_core.formats.phh_writer import write_phh
from tests.core.command_line import holdem
from tests.core.test_phh import ALL_IN, BOARD, DEAL, phh
from tests.core.test_room_quirks import QUIRKS, read, text_of

# p1 wins 100, after 10 that p2 would not call have come back.
WON = [*DEAL, "p3 f", "p1 cbr 50", "p2 cc", BOARD[0], "p1 cbr 10", "p2 f"]
SPLIT = ["d dh p1 ????", "d dh p2 AsKs", "d dh p3 AdKd", "p3 cbr 20", "p1 f", "p2 cc"]
SPLIT += [line for deal in BOARD for line in (deal, "p2 cc", "p3 cc")]


def ends(hand):
    return [*map(hand.in_units, hand.finishing_stacks)]


@pytest.mark.parametrize(
    ("fields", "stack"),
    [
        ({"winnings": [95, 0, 0]}, 145),
        ({"finishing_stacks": [145, 50, 100]}, 145),
        ({"winnings": [97.5, 0, 0]}, 147.5),
        ({"finishing_stacks": [147.29999999999998, 50, 100]}, 147.3),
        ({"winnings": [95, 0, 0], "finishing_stacks": [150, 50, 100]}, 145),
        ({"winnings": [105, 0, 0]}, 145),
        ({"winnings": [0, 0, 0]}, 150),
    ],
)
def test_the_recorded_result_gives_the_rake_and_leaves_the_id_alone(fields, stack):
    hand = read(phh(WON, **fields))
    assert ends(hand) == ends(read(write_phh(hand))) == [stack, 50, 100]
    assert hand.in_units(hand.payout.rake if hand.payout else 0) == pytest.approx(150 - stack)
    assert hand.identity == read(phh(WON)).identity


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"winnings": [0, 100, 0]}, "p1 collects 0, but the cards pay 100"),
        ({"finishing_stacks": [160, 50, 100]}, "the pot is 100, but"),
        ({"winnings": [95, 0, 0], "finishing_stacks": [144, 50, 100]}, "do not agree"),
        ({"winnings": [95, 0]}, "2 entries for 3 players"),
        ({"winnings": "[nan, 0, 0]"}, "must be a number"),
    ],
)
def test_a_result_that_cannot_be_is_refused(fields, cause):
    (bad,) = parse_phh(phh(WON, **fields), "")
    assert cause in bad.error


def test_a_split_pot_is_paid_in_parts_of_a_chip_only_if_it_is_money():
    halves = {"finishing_stacks": [99, 100.5, 100.5]}
    assert ends(read(phh(SPLIT, **halves))) == [99, 101, 100]
    assert ends(read(phh(SPLIT, **halves, currency_symbol="'€'"))) == [99, 100.5, 100.5]
    assert ends(read(phh(SPLIT, winnings=[0, 20, 21]))) == [99, 100, 101]


def test_winnings_finish_a_showdown_whose_cards_are_unknown():
    hidden = [*DEAL, "p3 cbr 100", "p1 cc", "p2 f", *BOARD]
    assert ends(read(phh(hidden, winnings=[0, 0, 199]))) == [0, 98, 199]
    assert not read(phh(hidden, finishing_stacks=[0, 98, 0])).is_over


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("is_trimmed", ["true", "false"])
def test_a_short_ante_wins_what_pokerkit_pays_it(is_trimmed):
    actions = ["d dh p1 7h2d", "d dh p2 KhKd", "d dh p3 AhAd", "p1 f", "p2 sm -", "p3 sm -", *BOARD]
    table = {"antes": [5] * 3, "starting_stacks": [100, 100, 3], "ante_trimming_status": is_trimmed}
    *_, state = HandHistory.loads(phh(actions, **table))
    assert state.stacks[2] == (9 if is_trimmed == "true" else 13)
    hand = read(phh(actions, **table, finishing_stacks=state.stacks))
    assert ends(hand) == ends(read(write_phh(hand))) == state.stacks
    assert hand.identity == read(phh(actions, **table)).identity


def test_an_unknown_stack_is_never_all_in_and_stays_unknown():
    hand = read(
        phh(
            [*DEAL, "p3 cbr 5000", "p1 cc", "p2 f", *BOARD, "p3 sm 9c9d"],
            starting_stacks="[inf, inf, 5000]",
        )
    )
    assert hand.state.stacks[0] > 0
    written = tomllib.loads(write_phh(hand))
    assert written["starting_stacks"] == [float("inf"), float("inf"), 5000]
    assert written["finishing_stacks"] == [float("inf"), float("inf"), 10002]
    assert read(write_phh(hand)).finishing_stacks == hand.finishing_stacks
    raked = read(text_of("inf.phh") + "winnings = [0, 0, 96]\nfinishing_stacks = [inf, inf, inf]")
    assert raked.payout.rake == 5
    status, out, _ = holdem("replay", QUIRKS / "inf.phh", "--json")
    assert (status, json.loads(out)["stacks"]) == (0, [None] * 3)


def test_pokerkit_reads_the_optional_fields_that_we_write():
    hand = read(text_of("rake.phh") + "event = 'Friday'\nlevel = 4\nhand = 12")
    theirs = HandHistory.loads(write_phh(hand))
    assert (theirs.winnings, theirs.finishing_stacks) == ([0, 0, 96], [199, 150, 246])
    assert (theirs.event, theirs.level, theirs.hand) == ("Friday", 4, 12)
    assert (theirs.currency, theirs.currency_symbol) == ("USD", "$")


@pytest.mark.parametrize(
    "note",
    [
        '"""\n[Ann]\nsaid \\""" "so"\n"""',
        "'''\n[Ann]\n[Bo]'''",
        "[\n  [1],\n  [2]\n]",
        "'\"\"\"' # '''",
    ],
)
def test_a_bracketed_line_inside_a_value_starts_no_hand(note):
    hand = phh(ALL_IN, _note=note)
    assert read(hand).id == "file"
    text = f"[1]\n{hand}[2]\n{hand}"
    assert [(hand.id, hand.actor) for hand in parse_phh(text, "")] == [("1", None), ("2", None)]


def test_a_slice_is_not_cut_inside_a_string():
    assert table_starts("[1]\n[2]\n_note = '''\n[Ann]\n") == [0, 4]


def test_a_string_that_is_never_closed_spoils_only_its_own_hand():
    notes = ['"""open', "1", '"""\nclosed\n"""']
    text = "".join(f"[{place}]\n{phh(DEAL, _note=note)}" for place, note in enumerate(notes))
    assert [hasattr(hand, "error") for hand in parse_phh(text, "")] == [True, False, False]
