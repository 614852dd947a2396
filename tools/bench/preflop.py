"""Preflop solves in Chromium on one worker, asked for as charts. Building the tree is included."""

from collections.abc import Iterator

from holdem_core.drills.charts import acting_order, table_of
from holdem_core.rules.seating import position_names
from tools.bench.timed_worker import Stopwatch, stopwatch, verdict
from tools.json_object import Json

MOST_TABLE_MS = {6: 1000, 9: 2000}
STACKS = ((100, False), (200, True), (40, True), (15, True), (5, True))
RUNS = 3


def _chart(seats: int, depth: int, has_ante: bool, position: str, facing: str, rival: str) -> Json:
    spot = {"seats": seats, "depth": depth, "ante": has_ante}
    return {"op": "chart", "spot": spot | {"position": position, "facing": facing, "rival": rival}}


def _table(watch: Stopwatch, seats: int, depth: int, has_ante: bool) -> str:
    """A table is solved one opener at a time, so the whole of it is every first-in chart."""
    setup = table_of(seats, depth, has_ante=has_ante)
    first, *names = [position_names(setup)[player] for player in acting_order(setup)]
    warm_up = _chart(2, 3, False, "", "", "")
    opens = [_chart(seats, depth, has_ante, name, "unopened", "") for name in (first, *names[:-1])]
    again, limp = (_chart(seats, depth, has_ante, names[0], x, first) for x in ("raise", "limp"))
    runs = [watch.time("python", [warm_up, *opens, again, limp]) for _ in range(RUNS)]
    by_request = zip(*[timings for timings, _ in runs], strict=True)
    _, *times, solved, limped = [sorted(t.ms for t in each)[RUNS // 2] for each in by_request]
    return (
        f"  {seats} seats, {depth} bb{', ante' * has_ante}: the whole table {sum(times):.0f} ms;"
        f" {verdict(sum(times), MOST_TABLE_MS[seats])}\n"
        f"    the slowest opener {max(times):.0f}, a chart already solved {solved:.0f},"
        f" after a limp {limped:.0f} ms; Wasm heap {runs[0][1]:.0f} MB"
    )


def measure() -> Iterator[str]:
    with stopwatch() as watch:
        for seats in MOST_TABLE_MS:
            yield "\n".join(["Preflop", *(_table(watch, seats, *stacks) for stacks in STACKS)])
