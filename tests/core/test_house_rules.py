import tomllib
from pathlib import Path

import pytest

from holdem_core import Action, Hand, IllegalAction, InvalidInput, read_hands
from holdem_core.cards.card import DECK, RANKS, parse_cards
from holdem_core.rules.hand import deal_from
from holdem_core.rules.pots import price_of_call
from holdem_core.rules.ranking import deciding_kicker, rank_hand
from holdem_core.rules.setup import Stakes
from holdem_core.rules.showdown import showdown_order

from .random_play import play

CASES_FILE = Path(__file__).parent / "data" / "cases.phhs"
CASES = tomllib.loads(CASES_FILE.read_text(encoding="utf-8"))
HANDS = {hand.id: hand for hand in read_hands(CASES_FILE)}


def test_all_the_cases_are_read():
    assert len(HANDS) == len(CASES) == 67


@pytest.mark.parametrize("name", CASES, ids=lambda name: f"{name} {CASES[name]['_about']}")
def test_case(name):
    case, hand = CASES[name], HANDS[name]
    if "finishing_stacks" in case:
        assert hand.is_over
        assert list(hand.stacks) == case["finishing_stacks"]
    else:
        player, call, raise_to = hand.observation().legal
        expected = case["_player"], case["_call"], case["_raise_to"]
        assert (player + 1, call, list(raise_to or ())) == expected


def test_cards_go_round_one_at_a_time_and_one_is_burnt_before_each_street():
    hand = deal_from(Stakes("no-limit", 1, 2).setup([100] * 3), DECK)
    assert hand.holes == ((0, 3), (1, 4), (2, 5))
    assert hand.runout == (7, 8, 9, 11, 13)


def test_the_river_aggressor_shows_first_else_the_first_seat_left_of_the_button():
    river = play(Hand.deal([100] * 3, (1, 2), 1), *["cc"] * 3, "cc", "cc", 2, *["cc"] * 5)
    assert showdown_order(play(river, "cc", "cc", "cc").state) == (0, 1, 2)
    assert showdown_order(play(river, "cc", 2, "cc", "cc").state) == (1, 2, 0)
    assert showdown_order(play(river, 2, "cc", 9, "f", "cc").state) == (2, 1)
    assert showdown_order(play(river, 2, "f", "f").state) == ()


def test_a_dead_small_blind_makes_the_first_player_the_big_blind():
    setup = Stakes("pot-limit", 100, 200).setup([10000] * 4, dead_small_blind=True)
    assert deal_from(setup, DECK).observation().legal == (1, 200, (400, 700))


def test_equal_blinds_leave_the_option_with_the_second():
    assert Hand.deal([100] * 4, (2, 2), 1).actor == 2
    assert Hand.deal([100] * 2, (2, 2), 1).actor == 1


def test_the_price_counts_only_chips_that_can_be_won():
    hand = play(Hand.deal([1000, 30, 1000], (5, 10), 1), 500, "f")
    assert price_of_call(hand.state, 1, hand.observation().legal.call) == 20 / 65


def test_playing_leaves_the_hand_as_it_was_and_equal_play_gives_equal_hands():
    hand = Hand.deal([200] * 6, (1, 2), seed=7)
    assert play(hand, 6, "f") == play(Hand.deal([200] * 6, (1, 2), seed=7), 6, "f")
    assert hand.stacks == (199, 198, 200, 200, 200, 200)
    assert len({Hand.deal([200] * 6, (1, 2)).holes for _ in range(5)}) == 5


def test_an_illegal_action_names_what_is_legal():
    hand = Hand.deal([200] * 3, (1, 2), seed=7)
    for action in (Action.raise_to(3), Action.raise_to(10**5000), "cc", None):
        with pytest.raises(IllegalAction, match=r"p3 may fold, call 2 or raise to 4\.\.200"):
            hand.play(action)
    with pytest.raises(IllegalAction, match="whole number"):
        Action.raise_to(4.5)
    with pytest.raises(IllegalAction, match="nobody is to act"):
        play(hand, "f", "f", "f")


@pytest.mark.parametrize(
    ("stacks", "blinds", "options", "cause"),
    [
        ([100], (1, 2), {}, "2 to 10 players"),
        ([100] * 11, (1, 2), {}, "2 to 10 players"),
        ([100, 0], (1, 2), {}, "a stack must be"),
        ([100, 99.5], (1, 2), {}, "a stack must be"),
        ([100, 100], (2, 1), {}, "small blind"),
        ([100, 100], (0, 0), {}, "big blind"),
        ([100, 100], (1, 2, 4), {}, "blinds must be"),
        ([100, 100], (1, 2), {"ante": -1}, "an ante must be"),
        ([100, 100], (1, 2), {"structure": "spread"}, "structure"),
        ([100, 100], (1, 2), {"seed": "x"}, "seed"),
    ],
)
def test_a_bad_table_is_refused(stacks, blinds, options, cause):
    with pytest.raises(InvalidInput, match=cause):
        Hand.deal(stacks, blinds, **options)


@pytest.mark.parametrize(
    ("hole", "board", "five", "name"),
    [
        ("AhKh", "QhJhTh9h2c", "AhKhQhJhTh", "Royal flush"),
        ("Ah2h", "3h4h5hKh6c", "5h4h3h2hAh", "Straight flush, five high"),
        ("6h6d", "6c6sKdKh2c", "6s6h6d6cKd", "Four of a kind, sixes"),
        ("9h9d", "9c5s5d5h2c", "9h9d9c5s5d", "Full house, nines full of fives"),
        ("Qc7d", "QdJd9dKc6d", "QdJd9d7d6d", "Flush, queen high"),
        ("Ah2d", "3c4s5dKs9h", "5d4s3c2dAh", "Straight, five high"),
        ("Ah2d", "3c4s5d6s9h", "6s5d4s3c2d", "Straight, six high"),
        ("7h7d", "7cKsQd3s2h", "7h7d7cKsQd", "Three of a kind, sevens"),
        ("3h3d", "AcAsKdKs2h", "AsAcKsKd3h", "Two pair, aces and kings"),
        ("AsKd", "Kh7c2d", "KhKdAs7c2d", "Pair of kings"),
        ("AsKd", "", "AsKd", "Ace high"),
        ("9c2s", "JdTcQsKs9s", "KsQsJdTc9s", "Straight, king high"),
    ],
)
def test_the_best_five_and_their_name(hole, board, five, name):
    ranking = rank_hand(parse_cards(hole), parse_cards(board))
    assert (ranking.cards, ranking.made.name) == (parse_cards(five), name)


def test_a_kicker_is_named_only_when_it_decides():
    board = parse_cards("Ah9c7d4s2h")
    king, queen, nines = (rank_hand(parse_cards(h), board) for h in ("AsKd", "AdQc", "9h8h"))
    assert deciding_kicker(king, [king, queen, nines]) == RANKS.index("K")
    assert deciding_kicker(king, [king, nines]) is None
