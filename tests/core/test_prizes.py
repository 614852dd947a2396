"""The independent chip model, and how bots, the coach and files treat prizes."""

import json
import random
from itertools import permutations

import pytest

from holdem_core import Bot
from holdem_core.formats.phh import parse_phh
from holdem_core.formats.phh_writer import write_phh
from holdem_core.rules.action import CALL, FOLD
from holdem_core.rules.prizes import price_in_prizes, prize_equities, prizes_at_stake
from holdem_core.rules.tournament import finishes_of

from .command_line import holdem
from .reviews import SERIOUS, review
from .spots import spot, state_of
from .test_phh import ALL_IN, BOARD, phh
from .test_room_quirks import read
from .test_service import ask

SEATS = (100, 100, 100)
# The small blind covers the big blind and is all in. Another player has one big blind.
BUBBLE = {"stacks": [5000, 2000, 100, 2900]}
SHOVED = "f f 5000"


def by_every_order(prizes, stacks):
    means = [0.0] * len(stacks)
    for order in permutations(range(len(stacks))):
        chance, left = 1.0, sum(stacks)
        for player in order:
            chance *= stacks[player] / left
            left -= stacks[player]
        for player, prize in zip(order, prizes, strict=False):
            means[player] += chance * prize
    return means


def test_the_model_agrees_with_a_sum_over_every_finishing_order():
    rng = random.Random(1)
    for players in [*range(2, 8)] * 6:
        stacks = [round(10 ** rng.uniform(0, 5)) for _ in range(players)]
        prizes = sorted([rng.randint(1, 500) for _ in range(rng.randint(1, players))], reverse=True)
        expected = by_every_order(prizes, stacks)
        assert prize_equities(prizes, stacks, stacks) == pytest.approx(expected, rel=1e-9)


def test_ten_equal_stacks_share_the_prizes():
    assert prize_equities((500, 300, 200), [7] * 10, [7] * 10) == pytest.approx([100] * 10)


@pytest.mark.parametrize(
    ("before", "paid"),
    [([60, 20, 10, 10], [50, 30, 10, 10]), ([60, 5, 20, 15], [50, 0, 30, 20])],
)
def test_those_who_go_out_together_are_paid_by_the_stacks_they_began_with(before, paid):
    assert prize_equities((50, 30, 20), before, [100, 0, 0, 0]) == paid


@pytest.mark.parametrize(
    ("prizes", "players", "matter"),
    [((), 4, False), ((400,), 4, False), ((65, 35), 2, False), ((65, 35), 3, True)],
)
def test_prizes_matter_only_where_chips_are_worth_unequal_amounts(prizes, players, matter):
    assert bool(prizes_at_stake(state_of("", seats=players, prizes=prizes).setup)) == matter


def test_equal_seats_end_the_tournament_with_several_winners():
    assert finishes_of([5, 1, 2, 3], [6, 0, 2, 3], SEATS) == [(1, 4), (0, 1), (2, 1), (3, 1)]
    assert finishes_of([5, 1, 2, 3], [6, 0, 2, 3], (50, 30, 20)) == [(1, 4)]
    assert finishes_of([5, 1, 2, 3], [6, 0, 2, 3]) == [(1, 4)]


def test_the_price_in_prizes_is_where_a_call_breaks_even():
    state = state_of(SHOVED, **BUBBLE, prizes=SEATS)
    folding = by_every_order(SEATS, [5100, 1900, 100, 2900])[1]
    winning = by_every_order(SEATS, [3000, 4000, 100, 2900])[1]
    price = price_in_prizes(state, prizes_at_stake(state.setup), 1, 1900)
    assert price == pytest.approx(folding / winning)


@pytest.mark.parametrize("difficulty", ["hard", "expert"])
@pytest.mark.parametrize("style", ["balanced", "maniac"])
def test_a_covered_bot_folds_ace_king_on_the_bubble_and_calls_for_chips(style, difficulty):
    bot = Bot(style, difficulty)
    assert bot.strategy(spot("AsKd", SHOVED, **BUBBLE, prizes=SEATS))[FOLD] > 0.99
    assert bot.strategy(spot("AsKd", SHOVED, **BUBBLE))[CALL] > 0.99


def test_the_largest_stack_raises_any_two_cards_on_the_bubble():
    raising = Bot().strategy(spot("7s2d", "f f", **BUBBLE, prizes=SEATS))
    assert sum(chance for action, chance in raising.items() if action.to) > 0.9
    assert Bot().strategy(spot("7s2d", "f f", **BUBBLE))[FOLD] > 0.9


@pytest.mark.parametrize("difficulty", ["easy", "medium"])
def test_weaker_bots_play_for_chips(difficulty):
    bot = Bot("balanced", difficulty)
    with_prizes = spot("AsKd", SHOVED, **BUBBLE, prizes=SEATS)
    assert bot.strategy(with_prizes) == bot.strategy(spot("AsKd", SHOVED, **BUBBLE))


def test_the_coach_blames_the_call_and_shows_that_it_wins_chips():
    found = review("cc", "AsKd", SHOVED, **BUBBLE, prizes=SEATS)
    fold, call = found.options
    assert (found.advice, found.grade) == (FOLD, "blunder")
    assert call.ev < fold.ev == fold.chip_ev == 0 < call.chip_ev
    assert "prizes" in found.sentence
    assert review("f", "AsKd", SHOVED, **BUBBLE, prizes=SEATS).grade == "best"
    assert review("f", "AsKd", SHOVED, **BUBBLE).grade in SERIOUS


def test_the_coach_still_blames_a_short_stack_that_folds_a_strong_hand():
    found = review("f", "AsKd", "f f 5000", stacks=[5000, 500, 2500, 2000], prizes=(50, 30, 20))
    assert found.advice == CALL
    assert found.grade in SERIOUS


@pytest.mark.parametrize("before", ["f f cc cc 2900", "f cc cc cc 2900"])
def test_prizes_turn_a_call_of_an_all_in_after_the_flop_into_a_fold(before):
    where, table = ("AsKd", before, "Ah9c4c"), {"stacks": [3000, 2000, 120, 2900]}
    assert review("cc", *where, **table).advice == CALL
    assert review("cc", *where, **table, prizes=SEATS).advice == FOLD
    assert Bot().strategy(spot(*where, **table, prizes=SEATS))[FOLD] > 0.9


def test_a_hand_that_cannot_lose_calls_though_it_will_often_split():
    """A split is not half a win and half a loss, where losing costs a prize."""
    where = ("Tc3d", "f f cc cc cc cc cc cc 2900", "AhKcQdJs2h")
    found = review("cc", *where, stacks=[3000, 2000, 300, 2900], prizes=SEATS)
    assert (found.advice, found.grade) == (CALL, "best")


def test_the_command_line_gives_the_value_in_prizes_and_in_chips(tmp_path):
    holes = ["d dh p1 ????", "d dh p2 AsKd", "d dh p3 ????", "d dh p4 ????"]
    fields = {"antes": [0] * 4, "blinds_or_straddles": [50, 100, 0, 0], "min_bet": 100}
    fields |= {"starting_stacks": BUBBLE["stacks"], "_prizes": [*SEATS]}
    (tmp_path / "a.phh").write_text(phh([*holes, "p3 f", "p4 f", "p1 cbr 5000", "p2 f"], **fields))
    status, out, _ = holdem("review", tmp_path / "a.phh", "--json")
    found = json.loads(out)
    assert (status, found["advice"], found["grade"]) == (0, "f", "best")
    call = found["options"][1]
    assert call["prize_ev"] == pytest.approx(call["ev"] * 300 / 10_000, rel=1e-3)
    assert call["prize_ev"] < 0 < call["chip_ev"]


@pytest.mark.parametrize(
    ("given", "kept"), [([65, 35], (65, 35)), ([9.5, 3, 2, 1], (9.5, 3, 2)), ([], ())]
)
def test_phh_carries_prizes(given, kept):
    hand = read(phh([*ALL_IN, *BOARD], _prizes=given))
    again = read(write_phh(hand))
    assert hand.state.setup.prizes == again.state.setup.prizes == kept
    assert hand.is_tournament == bool(kept)
    assert ("_prizes" in write_phh(hand)) == bool(kept)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ([35, 65], "none is above the one before"),
        ([65, -1], "prizes are numbers from 0"),
        (["first"], "_prizes"),
        ("[nan]", "_prizes"),
        (65, "'_prizes' must be a list"),
    ],
)
def test_bad_prizes_are_refused_by_name(given, cause):
    (bad,) = parse_phh(phh([*ALL_IN, *BOARD], _prizes=given), "")
    assert cause in bad.error


@pytest.mark.parametrize("payouts", ["three-places", "two-places", "three-seats"])
def test_the_bubble_drill_is_push_or_fold_with_uneven_stacks(payouts):
    callers = 0
    for seed in range(8):
        quiz = ask(op="bubbleQuiz", seed=seed, payouts=payouts)
        setup = quiz["view"]["hand"]["setup"]
        assert len(setup["stacks"]) == len(setup["prizes"]) + 1
        assert len(set(setup["stacks"])) > 2
        assert quiz["equities"] == pytest.approx(by_every_order(setup["prizes"], setup["stacks"]))
        assert all(move["allIn"] for move in quiz["moves"] if move["kind"] == "raise")
        for mix, values, reach in zip(*map(quiz.get, ("mixes", "values", "reach")), strict=True):
            assert not reach or max(values) - values[mix.index(max(mix))] < 15
        actions = quiz["view"]["hand"]["actions"]
        if actions and actions[-1] != "f" and set(actions[:-1]) <= {"f"}:
            callers += 1
            assert quiz["priceInPrizes"] > quiz["price"]
    assert callers
