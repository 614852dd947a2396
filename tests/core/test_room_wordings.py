"""Rarer wordings of PokerNow, Ignition and Open Hand History, on made-up hands."""

import pytest

from holdem_core.cards.card import parse_cards
from tests.core.rooms import found_in, hands_of, stacks

ANN, BEA, CY = '"Ann @ a1"', '"Bea @ b2"', '"Cy @ c3"'
BOARD = ["Flop:  [2♠, 7♦, K♣]", "Turn: 2♠, 7♦, K♣ [9♥]", "River: 2♠, 7♦, K♣, 9♥ [3♥]"]


def log(*rows):
    entries = [row.replace('"', '""') for row in reversed(rows)]
    return "entry,at,order\n" + "".join(f'"{e}",2025-03-14T20:15:30.000Z,1\n' for e in entries)


def hand(number, cys_stack, *rows):
    return [
        f"-- starting hand #{number} (id: h{number})  No Limit Texas Hold'em (dealer: {ANN}) --",
        f"Player stacks: #1 {ANN} (500) | #2 {BEA} (500) | #3 {CY} ({cys_stack})",
        *rows,
        f"-- ending hand #{number} --",
    ]


def walk(small, big, pot):
    posts = [f"{BEA} posts a small blind of {small}", f"{CY} posts a big blind of {big}"]
    return hand(1, 500, *posts, f"{ANN} folds", f"{BEA} folds", f"{CY} collected {pot} from pot")


@pytest.mark.parametrize(
    ("small", "big", "changes"),
    [
        (20, 40, []),
        (10, 50, ["The game's big blind was changed from 20 to 50."]),
        (
            20,
            50,
            [
                "The game's small blind was changed from 10 to 20.",
                "The game's big blind was changed from 20 to 50.",
            ],
        ),
    ],
)
def test_a_short_big_blind_just_after_pokernows_blinds_go_up(small, big, changes):
    short = hand(
        2,
        30,
        f"{BEA} posts a small blind of {small}",
        f"{CY} posts a big blind of 30 and go all in ",
        f"{ANN} calls {big}",
        f"{BEA} folds",
        f"{ANN} shows a A♠, A♦.",
        f"{CY} shows a Q♠, Q♦.",
        *BOARD,
        f"{ANN} collected {60 + small} from pot",
    )
    first, second = found_in(log(*walk(10, 20, 20), *changes, *short))
    assert (first.state.setup.big_blind, second.state.setup.big_blind) == (20, big)
    assert stacks(second) == [500 - small, 0, 530 + small]


def test_a_bomb_pot_in_cents_has_its_neighbours_small_blind():
    bomb = hand(
        2,
        500,
        f"{BEA} posts a bet of 1.00 (bomb pot bet)",
        *(f"{name} calls 1.00 (bomb pot bet)" for name in (CY, ANN)),
        BOARD[0],
        f"{BEA} bets 2.00",
        f"{CY} folds",
        f"{ANN} folds",
        f"{BEA} collected 3.00 from pot",
    )
    setup = found_in(log(*walk("0.20", "0.50", "0.40"), *bomb))[1].state.setup
    assert (setup.small_blind, setup.big_blind) == (20, 50)


def test_the_nit_game_is_no_part_of_a_hand():
    penalty = f"{ANN} paid 40 each to {BEA}, {CY} as the Nit penalty."
    (read,) = found_in(log(*walk(10, 20, 20), f"{CY} cleared the Nit.", penalty))
    assert stacks(read) == [490, 510, 500]


def old_hand(*rows):
    (read,) = found_in(
        log(
            f"-- starting hand #1 (dealer: {ANN}) --",
            f"Players stacks: {CY} (200) | {ANN} (500) | {BEA} (500)",
            "Your hand is A♠, A♦",
            f"{BEA} posts a small blind of 10",
            f"{CY} posts a big blind of 20",
            f"{ANN} raises with 60",
            f"{BEA} folds",
            f"{CY} calls with 60",
            "flop: [2♠, 7♦, K♣]",
            f"{CY} raises and all in with 140",
            *rows,
            "-- ending hand #1 --",
        )
    )
    return read


def test_a_showdown_in_pokernows_wording_of_2020():
    read = old_hand(
        f"{ANN} calls with 140",
        "turn: 2♠, 7♦, K♣ [9♥]",
        "river: 2♠, 7♦, K♣, 9♥ [3♥]",
        f"{ANN} wins 410 with Pair, A's (hand: A♠, A♦)",
    )
    assert (read.players, stacks(read)) == (("Bea", "Cy", "Ann"), [490, 0, 710])
    assert (read.hero, read.holes[2]) == (2, parse_cards("AsAd"))


@pytest.mark.parametrize("gain", [130, 270])
def test_a_gain_of_2020_may_include_the_uncalled_bet(gain):
    assert stacks(old_hand(f"{ANN} folds", f"{CY} gained {gain}")) == [490, 270, 440]


def test_a_gain_that_does_not_add_up_is_refused():
    assert "the pot is 130" in old_hand(f"{ANN} folds", f"{CY} gained 120").error


def test_pokernows_json_is_named():
    (refusal,) = found_in('{"gameId": "g", "hands": [{"id": "h", "handVersion": 2}]}')
    assert "download the game's CSV log" in refusal.error


def test_ignitions_dead_chip_may_be_the_small_blind_alone():
    edits = ("dead chip $0.15", "dead chip $0.05", "UTG : Checks", "UTG : Calls $0.10")
    read = hands_of("ignition.txt", *edits)[0]
    assert (read.state.setup.posts, stacks(read)) == ((0, 0, 0, 0), [9.95, 14.4, 7.85, 8.1])


def test_open_hand_history_players_with_no_name_go_by_their_seats():
    read = hands_of("ohh.ohh", '"Ann"', "null", '"Bea"', "null")[0]
    assert read.players == ("Seat 2", "Hero", "Cy", "Seat 1")
