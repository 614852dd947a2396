import shutil
from array import array

import numpy as np
import pytest

from holdem_core.cards.card import parse_cards
from holdem_core.cards.classes import CLASS_NAMES, CLASSES
from holdem_core.cards.notation import HOLDINGS, HOLES, holding_index, parse_range
from holdem_core.kernel import rows
from holdem_core.solver.preflop.realisation import realised_ratio
from holdem_core.solver.spot import street_start
from holdem_core.strategy.model import shipped_model
from holdem_core.strategy.preflop_solving import realisation_of
from tools.programs import BuildError
from tools.train import candidate, network, postflop, postflop_samples, preflop, realisation
from tools.train.classes import apart
from tools.train.flop_samples import Realised, solved_shares
from tools.train.preflop_samples import Played, Solved, solve_hand


def test_a_postflop_network_learns_solved_rivers_and_plays_the_same_once_it_is_stored():
    model = shipped_model()
    samples = [one for seed in range(6) for one in postflop_samples.solve_hand(model, 3, seed)]
    solved = postflop_samples.Solved(*map(np.array, zip(*samples, strict=True)))
    played = postflop_samples.Played(
        solved.shared, solved.offered, solved.features[:, :1], solved.offered
    )
    weights = postflop.fit_network(np.random.default_rng(0), [solved] * 3, played, steps=250)
    chances = np.exp(postflop.log_chances(weights, solved))
    assert np.abs(chances - solved.strategies).sum(axis=2).mean() / 2 < 0.25

    stored = network.stored(weights, postflop._STEPS_PER_UNIT)
    tables = model.with_files(facing=stored).network("facing")
    units = rows.layer(tables["shared"], solved.shared[0].tolist(), rectified=True)
    biases = rows.layer(tables["biases"], units, rectified=False)
    every = array("d", np.repeat(solved.features[0, 0], HOLDINGS))
    logits = rows.holding_logits(every, [tables[n] for n in ("first", "second", "third")], biases)
    odds = np.exp(logits[::HOLDINGS]) * solved.offered[0]
    assert odds / odds.sum() == pytest.approx(chances[0, 0], abs=1e-4)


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


def test_the_preflop_network_learns_solved_spots():
    model = shipped_model()
    samples = [sample for seed in (4, 7, 10) for sample in solve_hand(model, seed)]
    solved = Solved(*(np.array(field, np.float32) for field in zip(*samples, strict=True)))
    likeliest = solved.strategies[:, :, 0].argmax(axis=1)
    played = Played(solved.spots, solved.offered, np.zeros_like(likeliest), likeliest)
    weights = preflop.fit_network(model, np.random.default_rng(0), solved, played, steps=300)
    chances = np.exp(preflop.log_chances(weights, solved.spots, solved.offered))
    assert np.abs(chances - solved.strategies).sum(axis=1).mean() / 2 < 0.05


def test_a_fit_of_realisation_finds_what_position_and_suits_were_worth():
    rng, count = np.random.default_rng(0), 200
    is_suited = np.array([name.endswith("s") for name in CLASS_NAMES])
    situations, equity = rng.integers(4, 6, count), rng.uniform(0.3, 0.6, (count, CLASSES))
    ratios = np.where(situations % 2, 1.1, 0.8)[:, None] + 0.15 * is_suited
    luck, ones = rng.normal(0, 0.2, (count, 1, CLASSES)), np.ones((count, CLASSES))
    gain, each = equity * (ratios - 1) + 0.5 * luck[:, 0], np.ones(count)
    samples = Realised(each, situations, 7 * each, each / 2, ones, equity, gain, luck, 5 * ones)
    model = shipped_model().with_files(preflop_realisation=realisation.fitted_file(samples, 300))
    found = [
        realised_ratio(realisation_of(model), situation, 7, CLASS_NAMES.index(hand), 0.4)
        for situation in (4, 5)
        for hand in ("J7o", "J7s")
    ]
    assert found == pytest.approx([0.8, 0.95, 1.1, 1.25], abs=0.02)


def test_the_two_sides_of_a_solved_flop_share_its_pot():
    board = parse_cards("Ks8d3c")
    ranges = [np.array(parse_range(text)) + 1e-4 for text in ("99+,AQ+,76s", "22+,KT+,T9s")]
    shares = solved_shares(street_start(board, 600, 600), ranges)
    dealt = [one * [set(board).isdisjoint(hole) for hole in HOLES] for one in ranges]
    means = [np.average(shares[p], weights=dealt[p] * (apart() @ dealt[1 - p])) for p in (0, 1)]
    assert sum(means) == pytest.approx(1, abs=0.02)
    assert shares[1][holding_index(*parse_cards("8h8s"))] > 1
