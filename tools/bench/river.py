"""Every holding's equity against a range on a river: sorting beside a pairwise count, natively."""

import ctypes
import math
import platform
import random
import tempfile
from array import array
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from holdem_core.cards.card import DECK, Cards
from holdem_core.cards.notation import HOLDINGS
from holdem_core.kernel.board import EQUITY_ROW, RankedBoard
from tools.bench.comparison import Comparison, processor_time, take_turns
from tools.build.kernel import NATIVE, WARNINGS, ZIG
from tools.programs import run

BOARDS = 40
# So that a round of sorting is not over much sooner than one of the pairwise count.
SORTING_PASSES = 10
KERNEL_CPU = "x86_64_v2" if platform.machine().lower() in {"x86_64", "amd64"} else "baseline"

Count = Callable[[Cards], Sequence[float]]


def _compile() -> ctypes.CDLL:
    sources = (Path(__file__).with_suffix(".c"), NATIVE / "evaluator.c")
    flags = ("-O3", f"-mcpu={KERNEL_CPU}", *WARNINGS, f"-I{NATIVE}", "-shared")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        run(*ZIG, "cc", *flags, "-o", Path(scratch) / "river.bin", *sources)
        library = ctypes.CDLL(str(Path(scratch) / "river.bin"))
    library.holdem_init()
    return library


def _call(function: Callable[..., object], weights: "array[float]", board: Cards) -> "array[float]":
    row, shares = ctypes.c_double * HOLDINGS, array("d", [0.0]) * HOLDINGS
    function(bytes(board), row.from_buffer(weights), row.from_buffer(shares))
    return shares


def _standing(weights: "array[float]", board: Cards) -> "array[float]":
    return RankedBoard(board).standing(weights)[EQUITY_ROW * HOLDINGS : (EQUITY_ROW + 1) * HOLDINGS]


def _per_second(count: Count, boards: list[Cards], passes: int) -> float:
    seconds, _ = processor_time(lambda: sum(len(count(board)) for board in boards), passes)
    return len(boards) / seconds


def measure() -> list[Comparison]:
    rng, library = random.Random(1), _compile()
    boards = [tuple(rng.sample(DECK, 5)) for _ in range(BOARDS)]
    weights = array("d", (rng.random() for _ in range(HOLDINGS)))
    by_pairs = partial(_call, library.equity_by_pairs, weights)
    by_sorting = [partial(_call, library.equity_by_sorting, weights), partial(_standing, weights)]
    assert all(math.dist(ours(b), by_pairs(b)) < 1e-6 for ours in by_sorting for b in boards)
    alone, whole, theirs = take_turns(
        *(partial(_per_second, ours, boards, SORTING_PASSES) for ours in by_sorting),
        partial(_per_second, by_pairs, boards, 1),
    )
    what = "All holdings' equity against a range on a river"
    unit, peer = "boards a second", "a pairwise count"
    return [
        Comparison(what, unit, alone, peer, theirs, at_least=20),
        Comparison(f"{what}, with all else that bots ask of a board", unit, whole, peer, theirs),
    ]
