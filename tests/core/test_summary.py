import pytest

from holdem_core.cards.card import parse_cards
from holdem_core.errors import InvalidInput
from holdem_core.rules.action import parse_action
from holdem_core.rules.hand import restore
from holdem_core.rules.setup import Stakes
from holdem_core.service.records import write_hand
from holdem_core.service.summary import holdings, summarise
from holdem_core.stats.statistics import SUMMARISED

ALL_IN_ON_THE_TURN = "cc, cc, cc, cc, cbr 98, cc"


def summary_of(holes, actions):
    setup, board = Stakes("no-limit", 1, 2).setup([100, 100]), parse_cards("2c7d9hJsKc")
    played = map(parse_action, actions.split(", "))
    hand = restore(setup, [parse_cards(hole) for hole in holes], board, played)
    return summarise({"hand": write_hand(hand)})


def test_a_two_outer_is_paid_its_share_and_not_the_pot():
    summary = summary_of(["AsAh", "KsKh"], ALL_IN_ON_THE_TURN)
    assert summary["expected"] == pytest.approx([200 * 42 / 44 - 100, 200 * 2 / 44 - 100])
    won = SUMMARISED.index("won_at_showdown")
    found = [(p["position"], p["counts"][won], p["chances"][won]) for p in summary["players"]]
    assert found == [("bb", 0, 1), ("btn", 1, 1)]


def test_luck_is_left_in_when_a_hand_is_unknown():
    assert summary_of(["", "KsKh"], ALL_IN_ON_THE_TURN)["expected"] is None


def test_the_pot_leaves_out_an_unmatched_bet_and_the_board_the_undealt_cards():
    summary = summary_of(["AsAh", "KsKh"], "cbr 50, f")
    assert (summary["pot"], summary["board"], summary["expected"]) == (4, [], None)


def test_an_unfinished_hand_is_refused():
    with pytest.raises(InvalidInput, match="finished"):
        summary_of(["AsAh", "KsKh"], "cc")


def test_a_range_lists_its_holdings():
    assert len(holdings({"range": "AKs, QQ+"})["holdings"]) == 4 + 18
