import random

import numpy as np
import pytest

from holdem_core import Action, Bot, InvalidInput
from holdem_core.arena.players import find_player
from holdem_core.bots import expert
from holdem_core.cards.card import parse_cards
from holdem_core.cards.notation import holding_index
from holdem_core.rules.betting import act
from holdem_core.strategy import reading
from holdem_core.strategy.model import shipped_model
from holdem_core.strategy.styles import STYLES

from .random_play import random_course
from .spots import spot, state_of

TURN, BOARD = "f f f 230 f cc cc 170 cc ", "Kh8d4d2sJc"
RIVER = TURN + "cc cc "
EXPERT = Bot("balanced", "expert")
HOLDINGS_TRIED = ("8s8c", "AsKs", "Ks9s", "QsQc", "9s8s", "AdQd", "As5s", "7s6s")


def betting(bot, cards, *where):
    return sum(chance for action, chance in bot.strategy(spot(cards, *where)).items() if action.to)


@pytest.mark.parametrize(
    "where", [("f 230",), ("f f f 230 f cc cc", "Kh8d4d"), ("f f f 230 cc cc cc cc cc", "Kh8d4d2s")]
)
def test_where_it_does_not_solve_an_expert_plays_as_hard(where):
    seen = spot("AsKs", *where)
    assert EXPERT.strategy(seen, 3) == Bot("balanced", "hard").strategy(seen, 3)


def test_an_expert_answers_the_exact_bet_and_defends_less_as_it_grows():
    defended = []
    for bet in (101, 437, 1234, 9600):
        state = state_of(f"{RIVER}{bet}", BOARD)
        solution = expert.solution_at(reading.read(shipped_model(), state))
        assert act(state, solution.actions[1]).pot == 850 + 2 * bet
        weights = np.array(reading.read(shipped_model(), state).ranges[5].weights)
        rows = np.array([*solution.strategy().values()])
        defended.append(rows[1:].sum(axis=0) @ weights / (rows.sum(axis=0) @ weights))
    assert defended == sorted(defended, reverse=True)
    assert defended[0] > 0.5
    assert defended[-1] < 0.2


def test_a_pot_that_becomes_heads_up_in_mid_street_is_solved_from_there():
    actions = "f f f 230 cc cc cc cc cc cc cc cc 500 f"
    assert betting(EXPERT, "8s8c", actions, BOARD) == pytest.approx(1)
    assert EXPERT.strategy(spot("6s5s", actions, BOARD)).get(Action.call(), 0) == 0


def test_a_style_is_a_bias_of_bounded_cost():
    where = (RIVER + "cc", BOARD)
    maniac, balanced, station = (
        sum(betting(Bot(style, "expert"), cards, *where) for cards in HOLDINGS_TRIED)
        for style in ("maniac", "balanced", "calling-station")
    )
    assert maniac > balanced + 0.5 > station + 1
    for style in STYLES:
        bot = Bot(style, "expert")
        assert bot.strategy(spot("7s6s", RIVER + "9600", BOARD)) == {Action.fold(): 1}
        assert bot.strategy(spot("8s8c", RIVER + "9600", BOARD)) == {Action.call(): 1}


def test_an_experts_own_range_follows_what_it_solved_on_the_turn():
    turn = state_of(TURN + "cc", BOARD[:8])
    checks = expert.solution_at(reading.read(shipped_model(), turn)).strategy()[Action.call()]
    before = reading.read(shipped_model(), turn).ranges[5].weights
    after = expert._own_range(reading.read(shipped_model(), state_of(RIVER, BOARD)), 5)
    strong, middling = (holding_index(*parse_cards(cards)) for cards in ("AsKs", "9s8s"))
    assert checks[strong] < 0.1 < 0.5 < checks[middling]
    assert after[strong] / before[strong] < 0.2 * after[middling] / before[middling]


def test_experts_act_legally_in_any_game_whatever_is_cached():
    chance, solved = random.Random(4), set()
    while len(solved) < 30:
        for hand in random_course(chance):
            if hand.actor is not None and len(hand.board) > 3 and len(hand.state.live) == 2:
                bot, seen = Bot(chance.choice(STYLES), "expert"), hand.observation()
                strategy = bot.strategy(seen)
                assert sum(strategy.values()) == pytest.approx(1)
                assert seen.legal.call or Action.fold() not in strategy
                solved |= {hand.play(action).state for action in strategy}
                reading._opening.cache_clear()
                expert._solve.cache_clear()
                assert bot.strategy(seen) == strategy


def test_a_best_response_bluffs_a_nit_and_only_value_bets_a_calling_station():
    nit, station = (find_player(f"lbr:{style}:medium") for style in ("nit", "calling-station"))
    air, nuts = (spot(c, "250 cc cc cc cc cc cc", BOARD, seats=2) for c in ("6s3c", "KsKc"))
    assert nit(air, 0).kind == "cbr"
    assert station(air, 0) == Action.call()
    assert station(nuts, 0).to >= 500


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("lbr:balanced", "not a difficulty"),
        ("lbr:balanced:hard:soon", "flop, turn or river"),
        ("lbr:balanced:hard", "heads-up only"),
    ],
)
def test_a_best_response_names_what_is_wrong(name, cause):
    with pytest.raises(InvalidInput, match=cause):
        find_player(name)(spot("AsKs", ""), 0)
