"""AhKh against a random hand, sampled on one thread."""

import json
from collections.abc import Callable
from itertools import combinations

import eval7

from holdem_core.service import answer
from tools.bench.comparison import Comparison, rate, take_turns
from tools.packed_engine import packed_engine

MILLIONS_OF_TRIALS = 4
TRIALS = MILLIONS_OF_TRIALS * 1_000_000
# A fast wrong answer must not count.
TRUE_EQUITY, TOLERANCE = 0.6704, 0.002


def _sample_ours(engine: Callable[[str], str]) -> None:
    request = {"hands": ["AhKh", "random"], "board": [], "dead": [], "trials": TRIALS, "seed": 1}
    reply = json.loads(engine(json.dumps({"op": "equity", **request})))["reply"]
    assert reply["trials"] == TRIALS
    assert abs(reply["equity"][0] - TRUE_EQUITY) < TOLERANCE


def _sample_theirs() -> None:
    hand = [eval7.Card("Ah"), eval7.Card("Kh")]
    anything = [(holding, 1.0) for holding in combinations(eval7.Deck().cards, 2)]
    equity = eval7.py_hand_vs_range_monte_carlo(hand, anything, [], TRIALS)
    assert abs(equity - TRUE_EQUITY) < TOLERANCE


def measure() -> list[Comparison]:
    with packed_engine() as packed:
        wasm, theirs, native = take_turns(
            lambda: rate(MILLIONS_OF_TRIALS, lambda: _sample_ours(packed)),
            lambda: rate(MILLIONS_OF_TRIALS, _sample_theirs),
            lambda: rate(MILLIONS_OF_TRIALS, lambda: _sample_ours(answer)),
        )
    unit, peer = "million trials a second", "eval7 (native)"
    return [
        Comparison("AhKh against a random hand, in Wasm", unit, wasm, peer, theirs, at_least=2),
        Comparison("AhKh against a random hand, native", unit, native, peer, theirs),
    ]
