"""Spreads work over the cores, and gives the results in order."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from itertools import chain, islice
from typing import TypeVar

Task = TypeVar("Task")
Outcome = TypeVar("Outcome")

_MOST_PROCESSES = 61  # all that Windows can wait for
# For each process. A slow task holds back its followers' results, but not their work.
_TASKS_AHEAD = 64


def spread(
    work: Callable[[Task], Outcome], tasks: Iterable[Task], jobs: int | None
) -> Iterator[Outcome]:
    """Uses every core if `jobs` is None, and this process alone if it is 1."""
    cores = os.cpu_count() or 1
    rest = iter(tasks)
    first = list(islice(rest, min(jobs or cores, cores, _MOST_PROCESSES)))
    jobs, tasks = len(first), chain(first, rest)
    if jobs <= 1:
        yield from map(work, tasks)
        return
    # Spawning works alike on every system, and is safe beside the progress bar's thread.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _end_on_interrupt)
    begun: deque[Future[Outcome]] = deque()
    try:
        for task in tasks:
            begun.append(pool.submit(work, task))
            if len(begun) > _TASKS_AHEAD * jobs:
                yield begun.popleft().result()
        while begun:
            yield begun.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def _end_on_interrupt() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
