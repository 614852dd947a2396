"""Public hand histories from the uoftcprg/phh-dataset collection (MIT licence)."""

import tomllib

from holdem_core import read_hands


def test_pluribus_hands_replay_to_the_recorded_stacks(real_hands):
    path = real_hands / "pluribus.phhs"
    recorded = tomllib.loads(path.read_text(encoding="utf-8"))
    hands = list(read_hands(path))
    assert len(hands) == len(recorded) == 7249
    for hand in hands:
        expected = recorded[hand.id]["finishing_stacks"]
        assert hand.is_over
        assert sum(hand.stacks) == sum(expected)
        # A few split pots are recorded in half chips.
        assert all(abs(a - b) <= 0.5 for a, b in zip(hand.stacks, expected, strict=True)), hand.id


def test_televised_hands_replay_to_the_recorded_stacks(real_hands):
    paths = list((real_hands / "televised").glob("*.phh"))
    assert len(paths) == 19
    for path in paths:
        (hand,) = read_hands(path)
        recorded = tomllib.loads(path.read_text(encoding="utf-8"))
        assert hand.is_over
        if "finishing_stacks" in recorded:
            assert list(hand.stacks) == recorded["finishing_stacks"]
