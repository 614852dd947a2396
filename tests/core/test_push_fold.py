"""Short stacks against an independent calculation. `HOLDEM_ALL_CHARTS=1` repeats its long runs."""

import os

import numpy as np
import pytest

from holdem_core.cards.classes import CLASS_HOLDINGS
from holdem_core.rules.action import FOLD
from holdem_core.rules.setup import Stakes
from holdem_core.rules.streets import replay
from holdem_core.strategy.model import shipped_model
from holdem_core.strategy.preflop_solving import solved_play

from .push_fold_oracle import pushing_share

# Seats, big blinds, each player's ante, the big blind's ante, folds, and the oracle's percentage.
LONG_RUNS = [
    (9, 5, 10, 0, 0, 22.8),
    (9, 3, 0, 100, 0, 30.2),
    (9, 7, 0, 0, 0, 11.0),
    (9, 3, 25, 0, 0, 43.3),
    (6, 4, 0, 100, 0, 35.4),
    (4, 3, 50, 0, 0, 62.2),
    (3, 3, 0, 100, 0, 58.6),
    (9, 7, 12, 0, 6, 50.5),
    (9, 5, 0, 100, 4, 36.9),
    (10, 7, 20, 0, 0, 22.0),
    (6, 3, 0, 0, 1, 31.6),
    (9, 6, 20, 0, 5, 47.2),
    (9, 3, 10, 0, 3, 38.6),
]


def percentages(seats, depth, ante, big_blind_ante, folds):
    """Of hands played, and of hands played all-in."""
    stakes = Stakes("no-limit", 50, 100, ante, big_blind_ante)
    setup = stakes.setup([100 * depth + owed for owed in stakes.setup([1] * seats).antes])
    strategy = solved_play(shipped_model(), replay(setup, (), [FOLD] * folds)).strategy
    shares = {a: 100 * np.average(row, weights=CLASS_HOLDINGS) for a, row in strategy.items()}
    return 100 - shares[FOLD], sum(x for action, x in shares.items() if action.to == 100 * depth)


def oracle(seats, depth, ante, big_blind_ante, folds, **effort):
    antes = (seats * ante + big_blind_ante) / 100
    return 100 * pushing_share(seats - folds, depth, antes, **effort)


@pytest.mark.parametrize("case", LONG_RUNS, ids=str)
def test_a_short_stack_plays_as_push_or_fold_equilibrium_does(case):
    *table, expected = case
    if os.environ.get("HOLDEM_ALL_CHARTS"):
        assert oracle(*table) == pytest.approx(expected, abs=0.1)
    played, all_in = percentages(*table)
    assert played == pytest.approx(expected, abs=3)
    assert all_in >= 0.7 * played


@pytest.mark.parametrize("table", [(9, 4, 15, 0, 6), (6, 6, 0, 100, 3)], ids=str)
def test_the_button_agrees_with_the_oracle_run_now(table):
    assert percentages(*table)[0] == pytest.approx(oracle(*table, rounds=40, batch=10_000), abs=3)
