import pytest

from holdem_core.cards.card import parse_cards
from holdem_core.rules.action import parse_action
from holdem_core.rules.hand import restore
from holdem_core.rules.setup import Stakes
from holdem_core.stats.statistics import count_stats, is_very_strong


def percents(holes, board, actions):
    cards = [parse_cards(hole) for hole in holes.split()]
    setup = Stakes("no-limit", 1, 2).setup([200] * len(cards))
    hand = restore(setup, cards, parse_cards(board), map(parse_action, actions.split(", ")))
    assert hand.is_over
    return [{name: stats.percent(name) for name in stats.chances} for stats in count_stats(hand)]


def test_a_raised_pot_is_counted_for_each_player():
    small, big, button = percents(
        "3c2d 7h7d AsKs", "7c9dKh2s4h", "cbr 5, f, cc, cc, cbr 11, cc, cc, cc, cbr 66, f"
    )
    table = {"ends_preflop": 0, "multiway_flop": 0}
    assert small == {"vpip": 0, "pfr": 0, "three_bet": 0, **table}
    assert big == {
        "vpip": 100, "pfr": 0, "three_bet": 0, "big_blind_defence_btn": 100, "aggression": 50,
        "bet_frequency": 100 / 3, "mean_bet_size": 200, "slow_play": 100, "fold_to_bet_flop": 0,
        "went_to_showdown": 0, **table,
    }  # fmt: skip
    assert button == {
        "vpip": 100, "pfr": 100, "raise_first_in_btn": 100, "limp_first_in_btn": 0,
        "aggression": 100, "continuation_bet": 100, "bet_frequency": 50, "mean_bet_size": 100,
        "fold_to_bet_river": 100, "went_to_showdown": 0, **table,
    }  # fmt: skip


def test_checking_the_big_blind_is_not_voluntary():
    big, small = percents("3c2d AsKs", "7c9dKh2s4h", ", ".join(["cc"] * 8))
    assert (big["vpip"], small["vpip"], small["limp_first_in_sb"]) == (0, 100, 100)
    assert big["went_to_showdown"] == 100


def test_the_opener_folds_to_a_three_bet():
    big, small = percents("3c2d AsKs", "", "cbr 5, cbr 20, f")
    assert big["three_bet"] == small["fold_to_three_bet"] == small["ends_preflop"] == 100


@pytest.mark.parametrize(
    ("hole", "board", "expected"),
    [
        ("Kd9c", "Kh9d2c", True),
        ("2d2h", "Kh9d2c", True),
        ("Ah3h", "Kh9h2h", True),
        ("AdAc", "Kh9d2c", False),
        ("Kd3c", "Kh9d9c", False),
        ("AdKc", "9h9d9c", False),
    ],
)
def test_a_very_strong_hand_uses_its_own_cards(hole, board, expected):
    assert is_very_strong(parse_cards(hole), parse_cards(board)) == expected
