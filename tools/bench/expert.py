"""How long experts think in Chromium, on one worker, in the spots that hard bots reach."""

from collections.abc import Iterator
from itertools import islice

from holdem_core.bots.bot import is_solved
from holdem_core.service.records import read_observation
from holdem_core.strategy.model import shipped_model
from tools.bench.decisions import MOST_HEAP_MB
from tools.bench.real_play import TABLES, real_play
from tools.bench.timed_worker import stopwatch, summary, verdict
from tools.json_object import Json

DECISIONS = 600
MOST_MS = 600


def _is_solved(job: Json) -> bool:
    traits = shipped_model().traits(job["style"], job["difficulty"])
    return is_solved(read_observation(job["observation"]).state, traits)


def _report() -> Iterator[str]:
    yield "An expert's decision"
    with stopwatch() as watch:
        for table, seats in TABLES.items():
            play = islice(real_play(seats), DECISIONS)
            jobs = [played.request | {"difficulty": "expert"} for played in play]
            timings, heap = watch.time("python", jobs)
            times = [timing.ms for timing in timings]
            solved = [ms for ms, job in zip(times, jobs, strict=True) if _is_solved(job)]
            yield summary(table, times, MOST_MS)
            yield summary(f"{table}, where it solves", solved, MOST_MS)
            yield f"    Wasm heap afterwards {heap:.1f} MB; {verdict(heap, MOST_HEAP_MB)}"


def measure() -> list[str]:
    return ["\n".join(_report())]
