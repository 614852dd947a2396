import numpy as np

from holdem_core.rules.setup import Stakes
from tools.train.classes import COMBINATIONS
from tools.train.preflop_games import push_or_fold
from tools.train.preflop_solver import Game


def test_the_preflop_solver_finds_the_known_push_or_fold_equilibrium(monkeypatch):
    # The full table of equities is slow to make, and a rough one gives the same shares.
    monkeypatch.setattr("tools.train.classes._TRIALS", 2048)
    solution = Game(Stakes("no-limit", 50, 100).setup([1000, 1000]), push_or_fold).solve(400)
    shares = 100 * solution.strategies @ COMBINATIONS / 1326
    assert np.allclose([shares[0, 3], shares[1, 1]], [58, 37], atol=2)
