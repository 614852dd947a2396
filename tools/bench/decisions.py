"""How long hard bots think in Chromium, on one worker of each engine."""

from collections.abc import Iterator
from itertools import islice

from tools.bench.real_play import TABLES, ask, deal, decision, real_play
from tools.bench.timed_worker import Stopwatch, stopwatch, summary, verdict
from tools.json_object import Json

DECISIONS = 300
MOST_MS = {"python": 150, "fallback": 500}
MOST_HEAP_MB = 96
# Six players limp, and all call a bet on the flop and on the turn.
TO_A_CROWDED_RIVER = ["cc"] * 6 + ["cbr 300", *["cc"] * 5, "cbr 900", *["cc"] * 5]


def _crowded_river() -> Json:
    seen = deal(6, 0)
    for action in TO_A_CROWDED_RIVER:
        seen = ask(op="play", hand=seen["hand"], action=action, viewer=None)
    return decision(seen, "balanced", 0)


def _report(watch: Stopwatch, engine: str, play: dict[str, list[Json]]) -> Iterator[str]:
    yield f"A hard decision on the {engine} worker"
    heaps = []
    for table, jobs in play.items():
        timings, heap = watch.time(engine, jobs)
        times = [timing.ms for timing in timings]
        later = [ms for ms, job in zip(times, jobs, strict=True) if job["observation"]["board"]]
        heaps.append(heap)
        yield summary(table, times, MOST_MS[engine])
        yield summary(f"{table}, after the flop", later, MOST_MS[engine])
    (cold,), _ = watch.time(engine, [_crowded_river()])
    yield f"  a six-way river as a new worker's first request: {cold.ms:.0f} ms"
    if engine == "python":
        yield f"  Wasm heap afterwards {max(heaps):.1f} MB; {verdict(max(heaps), MOST_HEAP_MB)}"


def measure() -> list[str]:
    play = {
        table: [played.request for played in islice(real_play(seats), DECISIONS)]
        for table, seats in TABLES.items()
    }
    with stopwatch() as watch:
        return ["\n".join(_report(watch, engine, play)) for engine in MOST_MS]
