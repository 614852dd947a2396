"""How long experts think in Chromium, on one worker, in the spots that hard bots reach.

Nothing is solved ahead, as it would be at a table.
"""

from collections.abc import Iterator
from itertools import islice

from tools.bench.decisions import MOST_HEAP_MB
from tools.bench.real_play import TABLES, real_play
from tools.bench.timed_worker import stopwatch, summary, verdict
from tools.json_object import Json

DECISIONS = 300
MOST_MS = 1500


def _is_on_the_flop(job: Json) -> bool:
    return len(job["observation"]["board"]) == 3


def _report() -> Iterator[str]:
    yield "An expert's decision"
    with stopwatch() as watch:
        for table, seats in TABLES.items():
            play = islice(real_play(seats), DECISIONS)
            jobs = [played.request | {"difficulty": "expert"} for played in play]
            timings, heap = watch.time("python", jobs)
            times = [timing.ms for timing in timings]
            flops = [ms for ms, job in zip(times, jobs, strict=True) if _is_on_the_flop(job)]
            yield summary(table, times, MOST_MS)
            yield summary(f"{table}, on the flop", flops, MOST_MS)
            yield f"    Wasm heap afterwards {heap:.1f} MB; {verdict(heap, MOST_HEAP_MB)}"


def measure() -> list[str]:
    return ["\n".join(_report())]
