import json
import random

import numpy as np
import pytest

from holdem_core import Action, Bot, InvalidInput
from holdem_core.arena.players import find_player
from holdem_core.bots import solved_street
from holdem_core.bots.bot import range_strategy
from holdem_core.cards.notation import HOLES
from holdem_core.service.engine import Engine
from holdem_core.service.records import write_observation
from holdem_core.strategy import reading
from holdem_core.strategy.model import shipped_model
from holdem_core.strategy.preflop_solving import solved_play
from holdem_core.strategy.styles import STYLES

from .random_play import random_course
from .spots import spot, state_of

TURN, BOARD = "f f f 230 f cc cc 170 cc ", "Kh8d4d2sJc"
RIVER = TURN + "cc cc "
EXPERT = Bot("balanced", "expert")
HOLDINGS_TRIED = ("8s8c", "AsKs", "Ks9s", "QsQc", "9s8s", "AdQd", "As5s", "7s6s")


def betting(bot, cards, *where):
    return sum(chance for action, chance in bot.strategy(spot(cards, *where)).items() if action.to)


def forget():
    reading._opening.cache_clear()
    for known in solved_street._ON_BOARD:
        known.cache_clear()


def test_in_a_pot_of_three_an_expert_plays_as_hard():
    seen = spot("AsKs", "f f f 230 cc cc cc cc cc", "Kh8d4d2s")
    assert EXPERT.strategy(seen, 3) == Bot("balanced", "hard").strategy(seen, 3)


def test_before_the_flop_an_expert_plays_the_solve():
    for cards in ("AsKs", "Ah5h", "Tc9c", "7s2d"):
        seen = spot(cards, "f f f 270 f")
        solved = solved_play(shipped_model(), seen.state).chances(seen.cards)
        played = EXPERT.strategy(seen)
        assert {a: played.get(a, 0) for a in solved} == pytest.approx(solved, abs=0.06)


def test_an_expert_answers_the_exact_bet_and_defends_less_as_it_grows():
    defended, traits = [], shipped_model().traits("balanced", "expert")
    for bet in (101, 437, 470, 1234, 9600):
        state = state_of(f"{RIVER}{bet}", BOARD)
        weights = np.array(reading.read(shipped_model(), state).ranges[5].weights)
        weights *= [set(state.board).isdisjoint(hole) for hole in HOLES]
        folds = range_strategy(shipped_model(), state, traits)[Action.fold()]
        defended.append(1 - weights @ np.array(folds) / weights.sum())
    assert defended == sorted(set(defended), reverse=True)
    assert defended[0] > 0.7
    assert defended[-1] < 0.2


def test_the_nuts_raise_however_long_the_war():
    assert betting(EXPERT, "KsKc", RIVER + "100 200 300 400 500", BOARD) == pytest.approx(1)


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


def test_before_the_flop_a_style_keeps_its_range():
    def plays(style):
        traits = shipped_model().traits(style, "expert")
        return 1 - np.mean(range_strategy(shipped_model(), state_of("f"), traits)[Action.fold()])

    order = ("nit", "tight-aggressive", "loose-aggressive", "calling-station", "maniac")
    shares = list(map(plays, order))
    assert shares == sorted(shares)
    assert shares[0] < 0.14 < 0.4 < shares[3]


def test_thinking_ahead_leaves_the_same_decision_and_nothing_to_solve(monkeypatch):
    seen, engine = spot("AsKs", TURN + "cc", BOARD[:8]), Engine()
    forget()
    unaided = EXPERT.strategy(seen)
    forget()
    public = write_observation(spot("", TURN, BOARD[:8]))
    job = {"kind": "think", "observation": public, "player": 5, "style": "balanced"}
    step = json.dumps({"op": "step", "id": 1, "job": job})
    while json.loads(engine.answer(step))["reply"]["result"] is None:
        pass
    monkeypatch.setattr(solved_street, "Solve", None)
    assert EXPERT.strategy(seen) == unaided
    folded = json.dumps({"op": "step", "id": 2, "job": job | {"player": 0}})
    assert "one of two players" in json.loads(engine.answer(folded))["error"]["message"]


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
                forget()
                assert bot.strategy(seen) == strategy


def test_a_best_response_bluffs_a_nit_and_only_value_bets_a_calling_station():
    nit, station = (find_player(f"lbr:{style}:hard") for style in ("nit", "calling-station"))
    air, nuts = (spot(c, "250 cc cc 170 cc cc cc cc", BOARD, seats=2) for c in ("6s3c", "KsKc"))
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
