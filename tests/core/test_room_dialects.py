"""Rarer ways in which rooms write a hand, on made-up hands."""

import pytest

from holdem_core.cards.card import parse_cards
from holdem_core.formats.recorded import BadHand
from tests.core.rooms import found_in, hands_of, stacks, text_of

MILLIONS = """\
***** Hand History For Game 7 *****
100000/200000 Tourney Texas Holdem (NL) (MTT Tournament #7) - Fri Mar 14 17:00:05 EDT 2025
Table (7) Table #1 (Real Money) -- Seat 1 is the button
Seat 1: Ann (9000001)
Seat 2: Bea (3000003)
Seat 3: Hero (20000000)
Bea posts small blind (100000)
Hero posts big blind (200000)
** Dealing down cards **
Dealt to Hero [ Ks, Qs ]
Ann raises 9000000 to 9000000
Ann is all-In.
Bea calls (2900002)
Hero folds
** Dealing Flop ** : [ Kh, 7d, 2c ]
** Dealing Turn ** : [ 9s ]
** Dealing River ** : [ 3h ]
** Summary **
Ann balance 5999997, bet 9000001, collected 5999997, lost 3000003[ Jc, Jd ]
Bea balance 6200008, bet 3000003, collected 6200008, net +3200005[ As, Ad ]
"""
CASH_OUT = """\
***** Hand History For Game 8 *****
0.05/0.10 Texas Holdem Game Table (NL) - Fri Mar 14 17:00:05 EDT 2025
Table Elm (Real Money) -- Seat 1 is the button
Seat 1: Ann ($15)
Seat 2: Hero ($10)
Ann posts small blind (0.05)
Hero posts big blind (0.10)
** Dealing down cards **
Dealt to Hero [ Ks, Qs ]
Ann raises 14.95 to 15
Hero calls (9.90)
** Dealing Flop ** : [ Kh, 7d, 2c ]
** Dealing Turn ** : [ 9s ]
** Dealing River ** : [ 3h ]
** Summary **
Main Pot: $19 Rake: $1.0
Ann Cashed out  balance $14.90, {}[ Jc, Jd ]
Hero balance $19, bet $10, collected $19, net +$9[ Ks, Qs ]
"""
IPOKER_TEXT = text_of("ipoker-text.txt")


def test_partypokers_rounded_chips_are_named_as_the_cause():
    (hand,) = found_in(MILLIONS)
    assert hand.error.endswith("(partypoker rounds amounts as large as these)")
    *_, small = found_in(text_of("partypoker.txt", "collected 1230", "collected 1231"))
    assert "rounds" not in small.error


@pytest.mark.parametrize("result", ["bet $15, collected $14.90, lost $0.10", "lost $0.10"])
def test_a_partypoker_cash_out_counts_an_uncalled_bet_once(result):
    (hand,) = found_in(CASH_OUT.format(result))
    assert (stacks(hand), hand.payout.cashed_out, hand.payout.rake) == ([19, 14.9], (1,), 100)


def test_a_trackers_statistics_after_a_partypoker_seat():
    seat = "Ann ( $10 USD )"
    edited = hands_of("partypoker.txt", seat, seat + " - (21.5 / 16.0 / - / 2.4k)")
    assert edited == hands_of("partypoker.txt")


def test_swedish_ranks_at_888():
    _, hand = hands_of("888.txt", "Qs", "Ds", "Jc, Jd", "Knc, Knd", "As, Ad", "Es, Ed")
    assert hand.holes == tuple(map(parse_cards, ["AsAd", "KsQs", "JcJd"]))


def test_an_ipoker_player_who_antes_and_sits_out():
    seat = '<player seat="6" name="Cy"'
    post = '<action no="3" player="Cy" type="2" sum="€0,15"/>'
    away = '<action no="0" player="Dov" type="15" sum="€0,02"/>'
    away += '<action no="0" player="Dov" type="9" sum="€0"/>'
    dov = '<player seat="8" name="Dov" chips="€5"/>'
    hand, _ = hands_of("ipoker.xml", seat, dov + seat, post, post + away)
    assert (stacks(hand), hand.payout.rake) == ([9.95, 14.4, 7.85, 4.98, 8.1], 22)


def test_german_cards_at_888():
    edits = "Qs", "DPik", "Jc, Jd", "BKreuz, BKaro", "Kh", "KHerz"
    assert hands_of("888.txt", *edits) == hands_of("888.txt")


def test_ipokers_text_is_read_as_its_xml_is():
    for hand, same in zip(found_in(IPOKER_TEXT), hands_of("ipoker.xml"), strict=True):
        assert (hand.identity, hand.payout, hand.time) == (same.identity, same.payout, same.time)
        assert (hand.hero, hand.currency, hand.room) == (same.hero, same.currency, "iPoker")
    assert hand.event == "Tournament #77, Evening Buy-In: €4.50 + €0.50"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("GAME #102", "GAME ?102"),
        ("Ann: Post Ante", "Ann: Pxst Ante"),
        ("Total pot €3,410", "Total pxt €3,410"),
        ("wins €1,230", "wins €1,231"),
    ],
)
def test_damage_to_ipokers_text_costs_one_hand(old, new):
    first, second = found_in(IPOKER_TEXT.replace(old, new))
    assert (stacks(first), type(second)) == ([9.95, 14.4, 7.85, 8.1], BadHand)


def test_a_partypoker_player_who_wins_a_side_pot_and_loses_overall():
    hero = "balance 3680, bet 1500, collected 2180, net +680"
    edits = "Bea (410)", "Bea (1410)", "(350)", "(1350)", "collected 1230", "collected 4230"
    _, hand = hands_of("partypoker.txt", *edits, hero, "balance 1680, lost 1320")
    assert stacks(hand) == [4230, 1680, 0]


def test_a_partypoker_pot_that_is_split_at_a_loss():
    play = CASH_OUT.partition("Ann Cashed out")[0]
    result = "Ann balance $14.50, lost $0.50[ Kc, Qd ]\nHero balance $9.50, lost $0.50[ Ks, Qs ]"
    (hand,) = found_in(play + result)
    assert (stacks(hand), hand.payout.rake) == ([9.5, 14.5], 100)


def test_a_wpn_player_who_shows_one_card():
    shown = "Ann shows [- Jc]\nHero does not show"
    hand = hands_of("wpn.txt", "Hero does not show", shown)[0]
    assert hand.holes[-1] == parse_cards("Jc")


@pytest.mark.parametrize(
    "edits",
    [
        ("dead $0.15", "dead $0.05", "Cy checks", "Cy calls $0.10"),
        ("dead $0.15", "dead $0.05\nCy posts $0.10"),
    ],
)
def test_a_wpn_small_blind_that_is_posted_dead(edits):
    assert stacks(hands_of("wpn.txt", *edits)[0]) == [9.95, 14.4, 7.85, 8.1]
