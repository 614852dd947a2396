"""PokerStars and GGPoker text. The hands in data/rooms.txt are made up."""

import json
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from holdem_core import read_hands
from holdem_core.formats.clock import eastern_clock, identity_time
from holdem_core.formats.export import export_hand
from holdem_core.formats.recorded import BadHand
from holdem_core.formats.text import parse_text
from tests.core.command_line import holdem

ROOMS = Path(__file__).with_name("data") / "rooms.txt"
TEXT = ROOMS.read_text(encoding="utf-8")
CASH, TWICE, TOURNAMENT, CAPPED = read_hands(ROOMS)


def net(hand):
    ends = zip(hand.players, hand.state.setup.stacks, hand.finishing_stacks, strict=True)
    return {name: hand.in_units(end - start) for name, start, end in ends}


def test_a_cash_hand_with_a_dead_post_an_empty_chair_and_awkward_names():
    assert net(CASH) == {"Small (1)": -0.05, "José: folds": -0.1, "José": 1, "Back": -0.95}
    assert (CASH.hero, CASH.currency, CASH.payout.rake, CASH.mucked) == (2, "EUR", 10, (3,))
    assert str(CASH.holes) == "((), (), (Ah, Kh), (8h, 7h))"
    assert CASH.time == datetime.fromisoformat("2024-07-01T18:00Z").timestamp() * 1000


def test_a_straddled_hand_that_is_run_twice():
    assert net(TWICE) == {"a1": -0.5, "b2": -1, "Hero": -1, "d4": -1}
    assert str(TWICE.payout.reruns) == "((7c, 8h, 2s, 3d, Jc),)"


def test_a_tournament_hand_where_the_ante_takes_the_big_blinds_stack():
    assert net(TOURNAMENT) == {"b2": -600, "c3": 120, "Hero": 480}
    assert TOURNAMENT.event == "Tournament #55, Daily $5 - Level9"


def test_a_capped_hand_that_is_cashed_out():
    assert (net(CAPPED), CAPPED.hero) == ({"Bo": -40, "Ann": 22.5}, None)


def test_other_games_are_skipped_and_counted():
    status, out, err = holdem("replay", ROOMS, "--json")
    ids = [json.loads(line)["id"] for line in out.splitlines()]
    assert (status, ids) == (0, ["1001", "RC1002", "TM1003", "1005"])
    assert "not Hold'em: 1" in err


def test_advice_on_a_hand_that_stops_at_your_turn(tmp_path):
    path = tmp_path / "spot.txt"
    path.write_text(TEXT[: TEXT.index("José: bets")], encoding="utf-8")
    status, out, _ = holdem("advise", path, "--json", "--bot", "balanced:easy")
    assert (status, json.loads(out)["player"]) == (0, 3)


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("cp1252"),
        lambda text: text.replace("\n", " \r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace("\n", "\n\n").encode(),
        lambda text: text.replace("\n\n\n", "").encode(),
        lambda text: f"Transcript for your last 5 hands\n\n{text}".encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, save):
    path = tmp_path / "saved.phh"
    path.write_bytes(save(TEXT))
    assert list(read_hands(path)) == [CASH, TWICE, TOURNAMENT, CAPPED]


@pytest.mark.parametrize("name", ["Max€", "Zoë", "Иван", "東"])
@pytest.mark.parametrize("currency", ["EUR", "GBP", "INR"])
@pytest.mark.parametrize("to", ["phh", "pokerstars"])
def test_utf_8_is_never_taken_for_another_encoding(tmp_path, name, currency, to):
    hand = replace(CASH, players=(name, "b", "c", "d"), currency=currency)
    path = tmp_path / "saved"
    path.write_bytes(export_hand(hand, to).encode())
    (again,) = read_hands(path)
    assert (again.players, again.currency) == (hand.players, currency)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Total pot €2 ", "Total pot €2.01 ", "the bets make a pot of 2"),
        ("Rake €0.10", "Rake €0.09", "winnings and rake come to 1.99"),
        ("José collected", "Back collected", "José collects 0, but the cards pay 2"),
        ("Back: calls €0.50", "Back: calls €0.45", "the amount to call is 0.5"),
        ("Back: calls €0.50", "Back: calls lots", "cannot be read as an action"),
        ("Back: calls €0.50", "Nobody: calls €0.50", "a player who has no seat"),
        ("Back: calls €0.50\n", "", "the betting is not finished"),
        ("José: bets €0.50", "José: bets €50", "not legal"),
        ("[As 7d 2c] [9s]", "[As 7d 3c] [9s]", "the board was As 7d 2c"),
        ("mucked [8h 7h]", "mucked [8h Kh]", "Kh appears twice"),
        ("Seat 3: Away", "Seat 3: Back", "the same name"),
        ("(€8.50 in", "(€8,50 in", "cannot be read as a seat"),
        ("Seat #4 is the button", "", "which seat is the button"),
        ("Back: mucks hand", "x" * 100_000, "at most 100,000 characters"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_hand_is_named_and_the_rest_are_read(old, new, cause):
    bad, *rest = parse_text(TEXT.replace(old, new, 1), "rooms.txt")
    assert (type(bad), bad.id, rest[0], len(rest)) == (BadHand, "1001", TWICE, 4)
    assert cause in bad.error


def test_eastern_time_in_an_id_agrees_with_the_zone_database():
    start = datetime(2023, 1, 1, 4, tzinfo=ZoneInfo("America/New_York"))
    for local in (start + timedelta(days=days, hours=h) for days in range(731) for h in (-4, 0)):
        time = identity_time(list(local.timetuple()[:6]), is_eastern=True)
        assert time == local.timestamp() * 1000
        assert eastern_clock(time).timetuple()[:6] == local.timetuple()[:6]


def test_public_histories_are_read_or_refused_for_a_true_reason(real_hands):
    """From HHSmithy/PokerHandHistoryParser and thlorenz/hhp (MIT). Two were edited by hand."""
    refused = {}
    paths = (real_hands / "pokerstars").iterdir()
    hands = [hand for path in paths for hand in read_hands(path, refused.__setitem__)]
    assert len(hands) == 103
    assert all(hand.payout and hand.time for hand in hands)
    assert refused == {
        "78407803350": "'Blahdieblah: posts big blind $0.16' is by a player who has no seat",
        "109715173634": "'Total pot $0.50 | Rake $0': the bets make a pot of 0.9",
    }
