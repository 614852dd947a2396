"""How the postflop trainer deals, and which decisions it asks."""

from collections import Counter
from random import Random

import pytest

from holdem_core.cards.card import parse_cards
from holdem_core.cards.notation import holding_index, parse_range
from holdem_core.coach.appraisal import Question
from holdem_core.coach.heads_up import solved_street
from holdem_core.coach.work import finished
from holdem_core.drills.boards import runout_of
from holdem_core.drills.postflop_deal import _with_cards
from holdem_core.drills.postflop_play import is_trivial, play_on
from holdem_core.rules.hand import restore
from holdem_core.service.records import read_hand, write_hand
from holdem_core.strategy.model import shipped_model

from .reviews import BOARD, FLOP, RIVER, THREE_WAYS
from .spots import spot, state_of
from .test_service import ask, run

MANIAC = {"style": "maniac", "difficulty": "hard"}


def deal(**change):
    job = {"pot": "3-bet", "you": "BTN", "rival": "SB", "depth": 40, "street": "flop"}
    job |= {"board": "any", "against": "any", "opponent": None, "seed": 1}
    return run(kind="postflopDeal", **job | change)


def hand_of(actions, board, yours="2c3c", theirs="AsAc"):
    state = state_of(actions, board)
    holes = [(), parse_cards(yours), (), (), (), parse_cards(theirs)]
    return restore(state.setup, holes, parse_cards(BOARD), state.actions)


def decision_at(actions, board):
    question = Question(shipped_model(), spot("", actions, board))
    return finished(solved_street(question)).decision


@pytest.mark.parametrize(
    ("kind", "holds"),
    [
        ("ace-high", lambda flop: flop[0][0] == "A"),
        ("low", lambda flop: flop[0][0].isdigit()),
        ("paired", lambda flop: len({card[0] for card in flop}) == 2),
        ("monotone", lambda flop: len({card[1] for card in flop}) == 1),
        ("dry", lambda flop: len({card[1] for card in flop}) == 3),
    ],
)
def test_boards_are_fresh_and_of_their_kind(kind, holds):
    rng = Random(1)
    flops = [tuple(map(str, runout_of(kind, rng)[:3])) for _ in range(50)]
    assert all(map(holds, flops))
    assert len(set(flops)) > 40


@pytest.mark.parametrize(
    ("street", "against", "opponent", "cards", "bets"),
    [("flop", "bet", None, 3, 1), ("turn", "no-bet", MANIAC, 4, 0), ("river", "bet", MANIAC, 5, 1)],
)
def test_a_hand_begins_where_it_was_asked_to_and_plays_out(street, against, opponent, cards, bets):
    dealt = deal(street=street, against=against, opponent=opponent)
    view = dealt["view"]
    state = read_hand(view["hand"]).state
    assert [view["positions"][player] for player in state.live] == ["SB", "BTN"]
    assert (state.actor, len(state.board)) == (dealt["you"], cards)
    assert (dealt["actions"][0] == "f") == bool(bets)
    while dealt["actions"]:
        hand = dealt["view"]["hand"]
        dealt = run(kind="postflopPlay", hand=hand, action="cc", opponent=opponent, seed=1)
    assert sum(dealt["view"]["result"]["stacks"]) == 6 * 4000


def test_the_same_seed_deals_the_same_hand_and_another_does_not():
    first, again, other = (deal(seed=seed)["view"]["hand"] for seed in (1, 1, 2))
    assert first == again
    assert first["runout"][:3] != other["runout"][:3]


def test_each_verdict_is_the_coachs_review_of_that_action():
    dealt = deal()
    asked = {"observation": dealt["view"]["turn"]["observation"], "reads": [None] * 6}
    reviews = run(kind="verdicts", actions=dealt["actions"], small=True, **asked)["reviews"]
    alone = run(kind="solve", action=dealt["actions"][-1], quick=True, small=True, **asked)
    assert len(reviews) == len(dealt["actions"])
    assert (reviews[-1]["grade"], reviews[-1]["lossBb"]) == (alone["grade"], alone["lossBb"])


def test_cards_come_from_the_ranges_and_your_hand_is_never_trivial():
    actions, rng = RIVER + "340", Random(1)
    state, decision = state_of(actions, BOARD), decision_at(actions, BOARD)
    ranges = {5: parse_range("A8s,99,76s"), 1: parse_range("3c3h,5c5h:0.25")}
    hands = [_with_cards(state, ranges, decision, rng) for _ in range(200)]
    theirs = Counter(str(hand.holes[1][0])[0] for hand in hands)
    assert set(theirs) == {"3", "5"}
    assert theirs["5"] == pytest.approx(40, abs=17)
    yours = {holding_index(*hand.holes[5]) for hand in hands}
    assert all(ranges[5][holding] for holding in yours)
    assert not any(is_trivial(state, decision, holding) for holding in yours)


def test_a_routine_check_and_a_plain_fold_are_made_for_you():
    checked = finished(play_on(shipped_model(), hand_of(FLOP, "Kh8d4d", "9c7c"), 1, None, 1))
    assert checked.skipped[0] == 6
    river = RIVER + "cc 9770"
    folded = finished(play_on(shipped_model(), hand_of(river, BOARD, "9c7c"), 1, None, 1))
    assert (folded.hand.is_over, folded.actions) == (True, [])
    asked = finished(play_on(shipped_model(), hand_of(RIVER + "cc 340", BOARD, "9c8c"), 1, None, 1))
    assert (asked.skipped, str(asked.actions[0])) == ([], "f")


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"rival": "BTN"}, "two of the six positions"), ({"street": "preflop"}, "with a board")],
)
def test_an_impossible_situation_is_refused(change, cause):
    assert cause in deal(**change)["error"]["message"]


def test_a_played_hand_gives_its_pairing():
    def pairing(hand):
        return ask(op="pairing", hand=write_hand(hand), player=1)["pairing"]

    assert pairing(hand_of(FLOP + "cc", "Kh8d4d")) == {"pot": "raised", "you": "BB", "rival": "BTN"}
    assert pairing(hand_of("f f f 230 f 900 cc cc", "Kh8d4d"))["pot"] == "3-bet"
    assert pairing(hand_of("f f f cc f cc cc", "Kh8d4d")) is None
    assert pairing(hand_of(THREE_WAYS + "cc", "Kh8d4d")) is None
