"""Public hand histories from the uoftcprg/phh-dataset collection (MIT licence)."""

import json
import tomllib

import pytest

from holdem_core import read_hands
from holdem_core.stats.statistics import STATISTICS, StatCounts, count_stats
from tools.figures import professionals
from tools.figures.tendencies import PROFESSIONALS


@pytest.fixture(scope="module")
def pluribus(real_hands):
    return list(read_hands(real_hands / "pluribus.phhs"))


def test_pluribus_hands_replay_to_the_recorded_stacks(real_hands, pluribus):
    recorded = tomllib.loads((real_hands / "pluribus.phhs").read_text(encoding="utf-8"))
    assert len(pluribus) == len(recorded) == 7249
    for hand in pluribus:
        expected = recorded[hand.id]["finishing_stacks"]
        assert hand.is_over
        assert sum(hand.stacks) == sum(expected)
        # A few split pots are recorded in half chips.
        assert all(abs(a - b) <= 0.5 for a, b in zip(hand.stacks, expected, strict=True)), hand.id


def test_the_professionals_figures_are_reproduced(pluribus):
    total = StatCounts()
    for hand in pluribus:
        for name, stats in zip(hand.players, count_stats(hand), strict=True):
            if name != "Pluribus":
                total.add(stats)
    assert set(total.chances) <= set(STATISTICS)
    found = {name: total.percent(name) for name in PROFESSIONALS}
    # The reference is rounded, and counts 10,000 hands to this file's 7,249.
    assert found == pytest.approx(PROFESSIONALS, abs=1.5)


def test_the_pages_reference_values_are_the_professionals(real_hands, pluribus, monkeypatch):
    monkeypatch.setattr(professionals, "read_hands", lambda _: pluribus)
    found = professionals.reference_values(real_hands / "pluribus.phhs")
    assert json.loads(professionals.REFERENCE.read_text()) == found


def test_televised_hands_replay_to_the_recorded_stacks(real_hands):
    paths = list((real_hands / "televised").glob("*.phh"))
    assert len(paths) == 19
    for path in paths:
        (hand,) = read_hands(path)
        recorded = tomllib.loads(path.read_text(encoding="utf-8"))
        assert hand.is_over
        if "finishing_stacks" in recorded:
            assert list(hand.stacks) == recorded["finishing_stacks"]
