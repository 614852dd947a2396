"""Equity before the flop from each engine, on one thread, with the processor time of one call.

Every call starts from the hands as text, and no engine keeps anything from one call to the next.
"""

import ctypes
import json
import subprocess
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from pokerfast import equity as ompeval

from holdem_core.kernel.equity import equity
from holdem_core.kernel.matchup import Equity
from tools.bench.comparison import processor_time
from tools.paths import RUNTIME

# Takes the hands, the trials (None to count exactly) and how many times to repeat the call.
Engine = Callable[[Sequence[str], int | None, int], tuple[float, Equity]]
OMPEVAL = "OMPEval (native)"


def native(hands: Sequence[str], trials: int | None, repeats: int) -> tuple[float, Equity]:
    return processor_time(lambda: equity(hands, trials=trials), repeats)


@contextmanager
def wasm_engine() -> Iterator[Engine]:
    command = ("node", Path(__file__).with_name("wasm_equity.mjs"), RUNTIME)
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as node:

        def wasm(hands: Sequence[str], trials: int | None, repeats: int) -> tuple[float, Equity]:
            assert node.stdout is not None
            print(json.dumps([hands, trials, repeats]), file=node.stdin, flush=True)
            seconds, fields = json.loads(node.stdout.readline())
            return seconds, Equity(*fields)

        yield wasm


def exact_by_ompeval(hands: Sequence[str], board: str, repeats: int) -> tuple[float, list[float]]:
    return processor_time(lambda: ompeval.equity(hands, board, threads=1), repeats)


def sample_by_ompeval(hands: Sequence[str], seconds: float) -> tuple[float, float]:
    """Its trials a second, and the first hand's equity. Only its C door tells how many it made."""
    texts = (ctypes.c_char_p * len(hands))(*map(str.encode, hands))
    shares, trials = (ctypes.c_double * len(hands))(), ctypes.c_uint64()
    is_exact, target_error, threads = 0, 0.0, 1
    library = ompeval._load()  # noqa: SLF001
    spent, status = processor_time(
        lambda: library.pf_equity(
            *(texts, len(hands), b"", b"", is_exact, target_error, threads, seconds),
            *(shares, ctypes.byref(trials)),
        )
    )
    assert status == 0
    return trials.value / spent, shares[0]
