"""Habits, the released bots, and the exact best response: what the bots are measured against."""

import subprocess

import pytest

from holdem_core import Action, Bot
from holdem_core.arena.players import find_player
from holdem_core.cards.notation import holding_index
from tools.figures.responses import best_response_gain
from tools.paths import ROOT

from .spots import spot

RIVER, BOARD = "230 cc cc cc cc cc ", "Kh8d4d2sJc"


@pytest.mark.parametrize(
    ("habit", "cards", "actions", "instead"),
    [
        ("min-bet-for-check", "9s8s", RIVER, Action.raise_to(100)),
        ("river-shove-with-nothing", "9s7c", RIVER, Action.raise_to(9770)),
        ("fold-marginal-rivers", "5s4s", RIVER + "320", Action.fold()),
        ("all-habits", "9s7c", RIVER, Action.raise_to(9770)),
    ],
)
def test_a_habit_takes_the_place_of_a_check_or_call(habit, cards, actions, instead):
    seen, player = spot(cards, actions, BOARD, seats=2), find_player(habit)
    usual, strategy = Bot().strategy(seen), player.strategy(seen, 0)
    assert Action.call() not in strategy
    assert strategy[instead] == usual[Action.call()] + usual.get(instead, 0)
    rows = {a: row[holding_index(*seen.cards)] for a, row in player.for_range(seen.state).items()}
    assert {action: chance for action, chance in rows.items() if chance} == strategy


def test_a_best_response_wins_less_from_each_level_up():
    easy, hard, expert = (
        sum(best_response_gain(None, level, 3, seed) for seed in range(2)) / 2
        for level in ("easy", "hard", "expert")
    )
    assert easy > 2 * hard
    assert 0.1 > hard > expert > -0.002


def test_the_released_bots_play_as_they_were_released():
    if subprocess.run(["git", "-C", ROOT, "cat-file", "-e", "65c8100"], check=False).returncode:
        pytest.skip("this checkout does not have the release's history")
    seen = spot("Ks9s", "230 cc cc", "Kh8d4d", seats=2)
    sizes = {action.to for action in find_player("tools.released.hard").strategy(seen, 0)}
    assert 280 in sizes <= {0, 150, 280, 450, 750}
