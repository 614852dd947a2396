"""Each room's reader, on made-up hands."""

from datetime import UTC, datetime

import pytest

from holdem_core import InvalidInput, review_hand
from holdem_core.cards.card import parse_cards
from holdem_core.formats.export import export_hand
from holdem_core.formats.recorded import OtherGame
from holdem_core.service.records import read_hand, write_hand
from holdem_core.service.summary import summarise
from tests.core.rooms import FILES, HOME_GAME, found_in, hands_of, stacks, text_of

YOURS = parse_cards("KsQs")
# The room, its cash game's currency, and its tournament.
TOLD = {
    "888.txt": ("888poker", "USD", "Tournament #77, $5 + $0.50"),
    "ignition.txt": ("Ignition", "USD", "Tournament #77 - Level 3"),
    "ipoker.xml": ("iPoker", "EUR", "Tournament #77, Evening €5"),
    "ohh.ohh": ("Elm Poker", "USD", "Tournament #77, Evening"),
    "partypoker.txt": ("partypoker", "USD", "Tournament #77, $5 + $0.5"),
    "pokernow.csv": ("PokerNow", "", ""),
    "winamax.txt": ("Winamax", "EUR", "Tournament #77, Evening 5€ + 0.50€ - Level 3"),
    "wpn-old.txt": ("Winning Poker Network", "USD", "Tournament, $5 Evening"),
    "wpn.txt": ("Winning Poker Network", "USD", "Tournament #77 - Level 3"),
}


def at(*clock):
    return 1000 * datetime(2025, 3, 14, *clock, tzinfo=UTC).timestamp()


@pytest.mark.parametrize("name", TOLD)
def test_a_cash_hand_with_a_dead_blind_and_an_uncalled_bet(name):
    hand, (room, currency, _) = hands_of(name)[0], TOLD[name]
    rake, yours = (0, 14.6) if room == "PokerNow" else (20, 14.4)
    assert (stacks(hand), hand.payout.rake) == ([9.95, yours, 7.85, 8.1], rake)
    assert (hand.room, hand.currency, hand.is_tournament) == (room, currency, False)
    assert (hand.hero, hand.holes[1], hand.time) == (1, YOURS, at(20, 15, 30))
    setup = hand.state.setup
    assert (setup.blinds, setup.posts, setup.antes) == ((5, 10, 0, 0), (0, 0, 10, 0), (0, 0, 5, 0))
    assert [*map(len, hand.holes)] == ([2] * 4 if room == "Ignition" else [0, 2, 0, 0])


@pytest.mark.parametrize("name", TOLD)
def test_a_tournament_hand_with_antes_and_a_side_pot(name):
    hand, event = hands_of(name)[1], TOLD[name][2]
    assert (stacks(hand), hand.payout.rake, hand.currency) == ([1230, 3680, 0], 0, "")
    assert (hand.event, hand.is_tournament) == (event, bool(event))
    assert (hand.hero, hand.time, hand.state.setup.antes) == (1, at(21, 0, 5), (10, 10, 10))
    assert hand.holes == (parse_cards("AsAd"), YOURS, parse_cards("JcJd"))


@pytest.mark.parametrize("to", ["ohh", "phh", "pokerstars"])
@pytest.mark.parametrize("name", FILES)
def test_an_export_reads_back(name, to):
    def facts(hand):
        paid = stacks(hand), hand.in_units(hand.payout.rake), hand.payout.reruns
        told = hand.players, hand.hero, hand.time, hand.currency, hand.is_tournament
        return hand.identity, paid, told, hand.holes, hand.state.actions, hand.is_double_board

    for hand in hands_of(name):
        (again,) = found_in(export_hand(hand, to))
        assert facts(again) == facts(hand)


@pytest.mark.parametrize("name", TOLD)
def test_omaha_is_counted_and_a_garbled_game_is_refused(name):
    holdem = next(w for w in ("Hold'em", "Holdem", "HOLDEM") if w in text_of(name))
    assert type(found_in(text_of(name, holdem, "Omaha"))[0]) is OtherGame
    assert "is not known" in found_in(text_of(name, holdem, "Holxem"))[0].error


def test_a_straddler_acts_last_before_the_flop():
    three, two = hands_of(HOME_GAME)[:2]
    assert (three.state.setup.blinds, stacks(three)) == ((1, 2, 4), [199, 205, 196])
    assert (two.players, two.state.setup.blinds) == (("Hero", "Ann"), (2, 4))
    assert stacks(two) == [204, 196]


def raised_over_the_straddle(to):
    edits = "raises to 12", f"raises to {to}", "Uncalled bet of 8", f"Uncalled bet of {to - 4}"
    return found_in(text_of(HOME_GAME, *edits))[0]


def test_a_raise_of_one_big_blind_over_a_straddle_is_read_stored_and_reviewed():
    hand = raised_over_the_straddle(6)
    assert (stacks(hand), hand.state.setup.has_small_raises) == ([199, 205, 196], True)
    assert read_hand(write_hand(hand)).state == hand.state
    assert [str(one.action) for one in review_hand(hand, 1)] == ["cbr 6"]


@pytest.mark.parametrize("to", ["ohh", "phh", "pokerstars"])
def test_a_small_raise_over_a_straddle_is_exported(to):
    hand = raised_over_the_straddle(6)
    (again,) = found_in(export_hand(hand, to))
    assert (again.state, again.identity, stacks(again)) == (hand.state, hand.identity, stacks(hand))


def test_the_least_raise_over_a_straddle_gives_way_only_as_far_as_it_must():
    assert "hasSmallRaises" not in write_hand(raised_over_the_straddle(8))["setup"]
    assert "raise to 6..200" in raised_over_the_straddle(5).error


def test_a_bomb_pot_begins_on_the_flop_and_is_reviewed_and_summarised():
    hand = hands_of(HOME_GAME)[2]
    setup = hand.state.setup
    assert (setup.is_bomb_pot, setup.antes, setup.big_blind) == (True, (10, 10, 10), 2)
    assert stacks(hand) == [190, 220, 190]
    assert [(one.street, str(one.action)) for one in review_hand(hand, 1)] == [("flop", "cbr 20")]
    summary = summarise({"hand": write_hand(hand)})
    assert (summary["pot"], summary["raises"]) == (30, 0)


def test_a_hand_run_twice_is_paid_on_both_boards():
    hand = hands_of(HOME_GAME)[3]
    assert (stacks(hand), hand.payout.reruns) == ([199, 201, 200], (parse_cards("4h8d2dTs5c"),))
    assert not hand.is_double_board


def test_a_double_board_is_paid_but_not_judged():
    hand = hands_of(HOME_GAME)[4]
    assert (stacks(hand), hand.is_double_board) == ([190, 205, 205], True)
    with pytest.raises(InvalidInput, match="two boards"):
        review_hand(hand)


def test_a_cap_cuts_the_stacks():
    hand = hands_of("wpn-old.txt", "Hero raises (3.50)", "Hero caps (3.50)")[0]
    assert (hand.state.setup.stacks, stacks(hand)) == ((440,) * 4, [4.35, 6.3, 4.25, 2.5])


def test_a_loser_who_hides_their_cards_has_mucked():
    hand = hands_of("888.txt", "Ann shows [ Jc, Jd ]\n", "")[1]
    assert (hand.holes[2], hand.mucked, stacks(hand)) == ((), (2,), [1230, 3680, 0])


def test_a_pot_paid_to_the_worse_hand_is_refused():
    hand = found_in(text_of("888.txt", "Ann shows [ Jc, Jd ]", "Ann shows [ 9c, 9d ]"))[1]
    assert hand.error == "Bea collects 1230, but the cards pay 0"


def log_without(*parts):
    lines = text_of(HOME_GAME).splitlines(keepends=True)
    return "".join(line for line in lines if not any(part in line for part in parts))


HERO_SHOWS = 'idhero"" shows'


@pytest.mark.parametrize("size", [700, 40_000])
def test_pokernows_owner_is_whoever_shows_your_cards_anywhere_in_the_log(size):
    oldest_first = "\n".join(["entry,at,order", *text_of(HOME_GAME).splitlines()[:0:-1]])
    for text in (text_of(HOME_GAME), oldest_first):
        assert [hand.players[hand.hero] for hand in found_in(text, size)] == ["Hero"] * 5


@pytest.mark.parametrize("size", [700, 40_000])
def test_pokernows_owner_is_found_by_elimination(size):
    """Ann shows other cards than yours, and Bea misses a hand in which you have cards."""
    hands = found_in(log_without(HERO_SHOWS), size)
    assert [(hand.players[hand.hero], hand.holes[hand.hero]) for hand in hands[:3]] == [
        ("Hero", YOURS)
    ] * 3


@pytest.mark.parametrize("size", [700, 40_000])
def test_an_unknown_owner_leaves_candidates_and_the_same_identity(size):
    hand = found_in(log_without("T20:04", "T20:05"), size)[0]
    assert (hand.hero, hand.own_cards, hand.possible_owners) == (None, YOURS, ("Hero", "Ann"))
    known = hands_of(HOME_GAME)[0]
    assert (hand.owned_by(1).holes, hand.identity) == (known.holes, known.identity)
