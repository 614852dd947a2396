"""What a page and its workers hold, and whether that is level."""

import statistics
from collections.abc import Sequence
from pathlib import Path

from playwright.sync_api import Page

from tools.bench.site import worker_script
from tools.bench.timed_worker import WATCHED_WORKER

MB = 2**20
# Nodes and heap swing with what is on the table, and a Wasm heap grows by a fifth at a time.
MOST_GROWTH = 0.1
WASM_FIGURES = {"Wasm heap": "heap.buffer.byteLength", "Most used of Wasm heap": "sbrk(0)"}

MemorySample = dict[str, float]


def expose_wasm_heaps(site: Path) -> None:
    script = site / worker_script(site, "python")
    script.rename(site / "watched.js")
    script.write_text(WATCHED_WORKER % "watched.js")


def read_memory(page: Page) -> MemorySample:
    """After collecting garbage."""
    tools = page.context.new_cdp_session(page)
    for _ in range(2):  # the first pass only finds that nodes are out of use
        tools.send("HeapProfiler.collectGarbage")
    heap, counts = tools.send("Runtime.getHeapUsage"), tools.send("Memory.getDOMCounters")
    tools.detach()
    pythons = [worker for worker in page.workers if "python" in worker.url]
    return {
        "Page heap, MB": (heap["usedSize"] + heap["backingStorageSize"]) / MB,
        "DOM nodes": counts["nodes"],
        "Listeners": counts["jsEventListeners"],
        **{
            f"{name} {number}, MB": worker.evaluate(bytes_held) / MB
            for number, worker in enumerate(pythons, 1)
            for name, bytes_held in WASM_FIGURES.items()
        },
    }


def halves(samples: Sequence[MemorySample]) -> dict[str, tuple[float, float]]:
    """Each figure's median in the earlier and the later half, once a fifth has gone to warm up."""
    warm = samples[len(samples) // 5 :]
    earlier, later = warm[: len(warm) // 2], warm[len(warm) // 2 :]

    def median(part: Sequence[MemorySample], name: str) -> float:
        return statistics.median(sample[name] for sample in part)

    return {name: (median(earlier, name), median(later, name)) for name in warm[0]}


def is_level(earlier: float, later: float) -> bool:
    return later <= earlier * (1 + MOST_GROWTH)


def report_growth(samples: Sequence[MemorySample]) -> bool:
    """Whether every figure is level."""
    print("Medians of the earlier and the later half, once warm:")
    medians = halves(samples)
    for name, (earlier, later) in medians.items():
        trend = "level" if is_level(earlier, later) else "GROWS"
        print(f"  {name}: {earlier:.5g}, {later:.5g}: {trend}")
    return all(is_level(*pair) for pair in medians.values())
