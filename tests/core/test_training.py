import shutil
from array import array

import numpy as np
import pytest

from holdem_core.cards.notation import HOLDINGS
from holdem_core.kernel import rows
from holdem_core.kernel.rows import FEATURES
from holdem_core.rules.setup import Stakes
from holdem_core.strategy.model import shipped_model
from tools.programs import BuildError
from tools.train import candidate, network, postflop
from tools.train.classes import COMBINATIONS
from tools.train.preflop_games import push_or_fold
from tools.train.preflop_solver import Game


def test_the_preflop_solver_finds_the_known_push_or_fold_equilibrium(monkeypatch):
    # The full table of equities is slow to make, and a rough one gives the same shares.
    monkeypatch.setattr("tools.train.classes._TRIALS", 2048)
    solution = Game(Stakes("no-limit", 50, 100).setup([1000, 1000]), push_or_fold).solve(400)
    shares = 100 * solution.strategies @ COMBINATIONS / 1326
    assert np.allclose([shares[0, 3], shares[1, 1]], [58, 37], atol=2)


def test_a_fitted_postflop_network_plays_as_its_teacher_did_once_it_is_stored():
    rng, count = np.random.default_rng(0), 2000
    features = rng.normal(size=(count, FEATURES)).astype(np.float32)
    shared = rng.normal(size=(count, 3)).astype(np.float32)
    slots = np.where(features[:, 0] < 0, 0, np.where(features[:, 1] + shared[:, 0] < 0, 1, 2))
    lessons = postflop.Decisions(shared, features, np.ones((count, 3)), np.eye(3)[slots])
    fitted = network.stored(postflop.fit_network(rng, lessons, steps=300))

    tables = shipped_model().with_files(facing=fitted).network("facing")
    named = []
    for own, known in zip(features[:100], shared.tolist(), strict=False):
        biases = rows.layer(tables["shared"], known, rectified=False)
        every = array("d", np.repeat(own, HOLDINGS))
        logits = rows.holding_logits(every, tables["hidden"], tables["output"], biases)
        named.append(np.argmax(logits[::HOLDINGS]))
    assert np.mean(named == slots[:100]) >= 0.95


def test_shipping_a_candidate_changes_only_the_files_that_were_trained(tmp_path):
    def texts(folder):
        return {path.stem: path.read_text() for path in folder.glob("*.json")}

    package = shutil.copytree(candidate.SHIPPED, tmp_path / "package")
    model = shipped_model().with_files(facing=shipped_model().files["leading"])
    candidate.write(model, package, tmp_path / "candidate")
    before = texts(package)
    assert before == texts(candidate.SHIPPED)
    candidate.ship(tmp_path / "candidate", package)
    assert texts(package) == before | {"facing": before["leading"]}


def test_training_refuses_to_write_over_the_shipped_model(tmp_path):
    with pytest.raises(BuildError, match="never writes to the shipped model"):
        candidate.require_apart(tmp_path, candidate.SHIPPED / ".." / "data")
