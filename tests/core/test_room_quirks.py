"""What rooms and converters write beyond plain PokerStars text. The hands are made up."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from holdem_core.formats.export import export_hand
from holdem_core.formats.recorded import BadHand, OtherGame, RecordedHand
from holdem_core.formats.stars_writer import HandNumbers
from holdem_core.formats.text import parse_text
from holdem_core.service.files import _read_portable, _write_portable

QUIRKS = Path(__file__).with_name("data") / "quirks"
PAID = {
    "gg-insurance-premium.txt": {"bb22": 9.95, "Hero": 17.55, "aa11": 0},
    "gg-insurance-payout.txt": {"bb22": 9.95, "Hero": 7, "aa11": 19.55},
    "gg-cash-drop.txt": {"bb22": 9.9, "Hero": 11.04, "aa11": 10},
    "gg-tax-not-deducted.txt": {"bb22": 9.95, "Hero": 10.95, "aa11": 9},
    "gg-bet-and-muck.txt": {"bb22": 9.95, "Hero": 10.32, "aa11": 9.7},
    "stars-allin-blind-folds.txt": {"Bea": 1850, "Cy": 0, "Hero": 2180},
    "pokernow-converter-colon.txt": {"Bea": 9.95, "Hero": 18.05, "Ann": 0},
    "pokernow-converter-wording.txt": {"Bea": 9.95, "Hero": 17.3, "Ann": 0},
    "rake.phh": {"A": 199, "B": 150, "Hero": 246},
}


def text_of(name, *edits):
    text = (QUIRKS / name).read_text(encoding="utf-8")
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def read(text):
    (hand,) = parse_text(text, "file")
    assert isinstance(hand, RecordedHand), hand
    return hand


def paid(hand):
    return dict(zip(hand.players, map(hand.in_units, hand.finishing_stacks), strict=True))


@pytest.mark.parametrize("name", PAID)
@pytest.mark.parametrize("to", ["phh", "pokerstars"])
def test_stacks_are_as_the_room_paid_through_storage_and_export(name, to):
    hand = read(text_of(name))
    again = read(export_hand(_read_portable(_write_portable(hand), reveal=False), to))
    assert paid(hand) == paid(again) == PAID[name]
    assert again.in_units(again.payout.rake) == hand.in_units(hand.payout.rake)
    assert again.identity == hand.identity


@pytest.mark.parametrize(
    ("name", "identity"),
    [
        ("gg-insurance-payout.txt", "d63434a193a2723927850302"),
        ("rake.phh", "ae803daa201f7856ead969e2"),
        ("zone.phh", "547adbeb78756affa72bb3eb"),
    ],
)
def test_a_hand_keeps_the_id_that_version_0_1_0_gave_it(name, identity):
    assert read(text_of(name)).identity == identity


@pytest.mark.parametrize(
    ("fees", "rake"),
    [
        ("Rake $0.1 | Jackpot $0.5 | Tax $0.01", 10),
        ("Rake $0.06 | Jackpot $0.04 | Tax $0.01", 10),
        ("Rake $0.09 | Tax $0.01", 10),
        ("Rake: $0.10", 10),
        ("Rake $0.11 | Tax $0.01", None),
        ("Rake $0.05 | Tax $0.01", None),
    ],
)
def test_only_fees_that_left_the_pot_are_rake(fees, rake):
    (hand,) = parse_text(re.sub("Rake .*", fees, text_of("gg-tax-not-deducted.txt")), "")
    assert (None if isinstance(hand, BadHand) else hand.payout.rake) == rake


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("total $1 ", "total $2", "make a pot of 2.2"),
        ("Hero collected", "bb22 collected", "but the cards pay 0"),
    ],
)
def test_a_cash_drop_is_checked_like_the_rest_of_the_pot(old, new, cause):
    (hand,) = parse_text(text_of("gg-cash-drop.txt", old, new), "")
    assert cause in hand.error


def test_a_raise_may_be_mucked_too():
    bets = "Hero: bets $0.1\naa11: Bet & Muck $0.1 to $0.2\nHero: calls $0.1"
    text = text_of(
        "gg-bet-and-muck.txt", "Hero: checks\naa11: Bet & Muck $0.2\nHero: calls $0.2", bets
    )
    assert paid(read(text)) == PAID["gg-bet-and-muck.txt"]


def test_a_player_who_was_folded_all_in_wins_nothing_with_the_best_hand():
    to_the_river = (
        "Bea: calls 200\n*** TURN *** [9s 2c 7s] [3d]\nBea: checks\nHero: checks\n"
        "*** RIVER *** [9s 2c 7s 3d] [4h]\nBea: checks\nHero: checks\n"
        "Bea: shows [Qs Qd]\nHero: shows [Kh Kd]\nHero collected 640"
    )
    ending = "Bea: folds\nUncalled bet (200) returned to Hero\nHero collected 240"
    edits = ("Cy: folds", "Cy: folds [Ah Ad]", ending, to_the_river, "pot 330", "pot 730")
    hand = read(text_of("stars-allin-blind-folds.txt", *edits))
    assert paid(hand) == {"Bea": 1650, "Cy": 0, "Hero": 2380}


@pytest.mark.parametrize(
    "room",
    ["PokerBros Hand", "Run It Once Poker Hand", "WPT Global Game", "POKERSTARS GAME", "Hand"],
)
def test_any_rooms_name_may_head_a_history(room):
    plain = text_of("pokernow-converter-colon.txt")
    text = plain.replace("PokerStars Hand", room)
    for between in ("\n\n", "\n", ""):
        hands = parse_text(text.strip() + between + text, "")
        assert [replace(hand, room="PokerStars") for hand in hands] == [read(plain)] * 2


@pytest.mark.parametrize(
    ("game", "structure"),
    [
        ("No-Limit Hold’em", "no-limit"),  # noqa: RUF001
        ("HOLD'EM NO LIMIT", "no-limit"),
        ("NLH", "no-limit"),
        ("Pot Limit Texas Holdem", "pot-limit"),
        ("Hold'em Fixed Limit", "fixed-limit"),
        ("Limit Hold'em", "fixed-limit"),
        ("Short Deck No Limit Hold'em", None),
        ("No Limit Omaha", None),
    ],
)
def test_a_game_may_be_worded_in_any_order(game, structure):
    text = text_of("pokernow-converter-colon.txt", "Hold'em No Limit", game)
    (hand,) = parse_text(text[: text.index("Ann: raises")], "")
    assert (None if isinstance(hand, OtherGame) else hand.state.setup.structure) == structure


@pytest.mark.parametrize(
    ("event", "heading"),
    [
        ("Tournament #55, Daily $5 - Level9", "#55, $5+$0 USD {} IX"),
        ("Tournament #1, $0.91+$0.09 USD - Level XLIV", "#1, $0.91+$0.09 USD {} XLIV"),
        ("Tournament #1, 900+100 - Level I", "#1, 900+100 {} I"),
        ("Tournament #2, €1M GTD (Día 1) €1,050 - Level14", "#2, €1050+€0 EUR {} XIV"),
        ("Tournament (KO) #3, $12.5+$12.5+$2 - Level3", "#3, $12.5+$12.5+$2 USD {} III"),
        ("Tournament #4, Spin&Gold #7 - Level2", "#4, Freeroll {} II"),
    ],
)
def test_a_tournament_is_headed_as_pokerstars_heads_it(event, heading):
    hand = replace(read(text_of("gg-tournament.txt")), event=event, currency="USD")
    expected = heading.format("Hold'em No Limit - Level")
    assert f": Tournament {expected} (500/1000) - 2025/" in export_hand(hand, "pokerstars")


def test_a_tournament_with_no_number_gets_one_for_all_its_levels():
    def heading(event, level):
        hand = read(text_of("inf.phh") + f"event = '{event}'\nlevel = {level}")
        return re.search(r"Tournament #(\d+), ", export_hand(hand, "pokerstars"))[1]

    assert heading("Friday", 1) == heading("Friday", 2) != heading("Monday", 1)


def test_a_named_cash_game_is_exported_as_cash():
    assert "Tournament" not in export_hand(read(text_of("event-cash.phh")), "pokerstars")


def numbers_in(text):
    return re.findall(r"^PokerStars Hand #(\d+):", text, re.MULTILINE)


def test_hands_that_count_from_the_same_number_differ_even_in_separate_exports():
    hands = parse_text(text_of("same-number.phhs"), "")
    apart = numbers_in("".join(export_hand(hand, "pokerstars") for hand in hands))
    assert len(set(apart)) == 2


def test_a_rooms_number_is_kept_by_the_first_hand_that_has_it():
    first, second = parse_text(text_of("same-number.phhs", "hand = 0", "hand = 250000000001"), "")
    numbers = HandNumbers()
    text = "".join(export_hand(hand, "pokerstars", numbers) for hand in (first, second, first))
    kept, other, repeated = numbers_in(text)
    assert kept == repeated == "250000000001" != other


@pytest.mark.parametrize("to", ["phh", "pokerstars"])
def test_a_cash_out_is_exported_with_its_fee(to):
    *_, hand = parse_text((QUIRKS.parent / "rooms.txt").read_text(encoding="utf-8"), "")
    again = read(export_hand(_read_portable(_write_portable(hand), reveal=False), to))
    assert "for $62.50 | Cash Out Fee $0.63\n" in export_hand(again, "pokerstars")


def test_real_histories_of_other_rooms_are_read(real_hands):
    rooms = real_hands / "rooms"
    paths = [*(rooms / "ggpoker").iterdir(), *(rooms / "pokernow").glob("*Converted*")]
    found = [hand for path in paths for hand in parse_text(path.read_text("utf-8-sig"), "")]
    # One was edited by hand, and does not add up.
    assert [hand.id for hand in found if isinstance(hand, BadHand)] == ["HD11358"]
    assert sum(bool(hand.payout.drop) for hand in found if isinstance(hand, RecordedHand)) == 4
