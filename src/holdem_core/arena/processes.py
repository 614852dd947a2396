"""Spreads work over the cores, and gives the results in order."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

Task = TypeVar("Task")
Outcome = TypeVar("Outcome")

_MOST_PROCESSES = 61  # all that Windows can wait for


def spread(
    work: Callable[[Task], Outcome], tasks: Sequence[Task], jobs: int | None
) -> Iterator[Outcome]:
    """Uses every core if `jobs` is None, and this process alone if it is 1."""
    cores = os.cpu_count() or 1
    jobs = min(jobs or cores, cores, _MOST_PROCESSES, len(tasks))
    if jobs <= 1:
        yield from map(work, tasks)
        return
    # Spawning works alike on every system, and is safe beside the progress bar's thread.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _end_on_interrupt)
    try:
        yield from pool.map(work, tasks)
    finally:
        pool.shutdown(cancel_futures=True)


def _end_on_interrupt() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
