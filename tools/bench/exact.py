"""Exact equity before the flop, in Wasm, beside OMPEval's enumeration."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from tools.bench.comparison import Comparison, take_turns
from tools.bench.contenders import OMPEVAL, Engine, exact_by_ompeval, wasm_engine

# The hands, the calls in a round, and the most that our time may be of the peer's.
MATCHUPS = [
    (["AhKh", "QsQd"], 20, 1),
    (["AhKh", "QsQd", "7c6c"], 20, 1),
    (["QQ+,AK", "TT+,AQ+"], 1, None),
]
# Were the peer looking answers up, all the boards would take it about as long as one does.
ONE_BOARD, LEAST_TIMES_ONE_BOARD = "2c3d4h8s9s", 5


def _ours(engine: Engine, hands: Sequence[str], repeats: int, truth: list[float]) -> float:
    seconds, found = engine(hands, None, repeats)
    assert found.exact
    assert math.dist(found.equity, truth) < 1e-12
    return 1000 * seconds


def _theirs(hands: Sequence[str], repeats: int) -> float:
    seconds, _ = exact_by_ompeval(hands, "", repeats)
    assert seconds > LEAST_TIMES_ONE_BOARD * exact_by_ompeval(hands, ONE_BOARD, repeats)[0]
    return 1000 * seconds


def measure() -> Iterator[Comparison]:
    with wasm_engine() as wasm:
        for hands, repeats, at_most in MATCHUPS:
            _, truth = exact_by_ompeval(hands, "", 1)
            ours, theirs = take_turns(
                partial(_ours, wasm, hands, repeats, truth), partial(_theirs, hands, repeats)
            )
            what = f"{' against '.join(hands)}, exact, in Wasm"
            yield Comparison(what, "ms", ours, OMPEVAL, theirs, at_most=at_most)
