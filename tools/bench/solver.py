"""The coach's solves in Chromium, on one worker. Each spot is from another hand: none is cached."""

import statistics
from collections.abc import Iterator
from itertools import groupby, islice
from random import Random

from holdem_core.cards.card import DECK
from holdem_core.coach.heads_up import is_heads_up
from holdem_core.rules.betting import legal_actions
from holdem_core.rules.observation import Observation
from holdem_core.service.records import read_observation, write_observation
from tools.bench.real_play import TABLES, Played, real_play
from tools.bench.timed_worker import Stopwatch, Timing, stopwatch, summary, verdict
from tools.json_object import Json
from tools.solves.spots import played_state

# For each table.
RIVERS, TURNS, FLOPS, COLD_STARTS = 40, 21, 21, 2
TURN_CARDS, RIVER_CARDS = 4, 5
MOST_RIVER_MS, MOST_COLD_MS = 200, 1000
MOST_TURN_MS, MOST_FLOP_MS = (500, 1000), (2000, 4000)
MOST_QUICK_MS = (500, 1000)
MOST_RIVER_PERCENT = 0.5
MOST_HEAP_MB = {False: 192, True: 96}


def _spots(seats: int, cards: int) -> Iterator[Json]:
    """One decision from each hand that has any. Every other one is against strangers."""
    rng = Random(seats)

    def is_wanted(played: Played) -> bool:
        seen = read_observation(played.request["observation"])
        return len(seen.board) == cards and is_heads_up(seen.state)

    hands = groupby(filter(is_wanted, real_play(seats)), key=lambda played: played.hand)
    for place, (_, decisions) in enumerate(hands):
        _, styles, request, action = rng.choice(list(decisions))
        reads = [{"style": style, "difficulty": "hard"} if place % 2 else None for style in styles]
        spot = {"observation": request["observation"], "action": action, "reads": reads}
        yield {"kind": "solve", **spot, "small": False}


def _step(job: Json) -> Json:
    return {"op": "step", "id": 1, "job": job}


def _distances(jobs: list[Json], timings: list[Timing], most: float) -> Iterator[str]:
    percents = [100 * timing.exploitability for timing in timings]
    yield (
        f"    exploitability: median {statistics.median(percents):.2f},"
        f" worst {max(percents):.2f}% of the pot; {verdict(max(percents), most)}"
    )
    for job, percent in zip(jobs, percents, strict=True):
        if percent >= most:
            board, actions = job["observation"]["board"], job["observation"]["actions"]
            yield (
                f"      {percent:.2f}% on {' '.join(board)} after {', '.join(actions)};"
                f" {job['action']} taken, {'styles known' if any(job['reads']) else 'strangers'}"
            )


def _rivers(watch: Stopwatch, spots: dict[str, list[Json]]) -> Iterator[str]:
    yield "A river solve, after one that loads the coach"
    for table, jobs in spots.items():
        (_, *timings), _ = watch.time("python", list(map(_step, jobs)))
        # The last slice only measures the solution and writes the rest of the review.
        yield summary(table, [sum(timing.slices[:-1]) for timing in timings], MOST_RIVER_MS)
        whole = [timing.ms for timing in timings]
        yield f"    with review: median {statistics.median(whole):.0f}, worst {max(whole):.0f} ms"
        yield from _distances(jobs[1:], timings, MOST_RIVER_PERCENT)


def _flops() -> Iterator[Json]:
    """The big blind's first decision against the button, at 100 big blinds."""
    rng = Random(0)
    for _ in range(FLOPS):
        state = played_state("btn-v-bb", rng)
        cards = tuple(rng.sample([card for card in DECK if card not in state.board], 2))
        seen = write_observation(Observation(cards, state, legal_actions(state)))
        yield {"kind": "solve", "observation": seen, "action": None, "reads": [None] * 6}


def _long_solves(
    watch: Stopwatch, what: str, jobs: list[Json], most_ms: tuple[int, int], *, small: bool = False
) -> Iterator[str]:
    """`most_ms` is for the median and for the 95th percentile."""
    (_, *timings), heap = watch.time("python", [_step(job | {"small": small}) for job in jobs])
    times = [timing.ms for timing in timings]
    yield summary(what, times, most_ms[1])
    yield f"    the median's {verdict(statistics.median(times), most_ms[0])}"
    slices = [ms for timing in timings for ms in timing.slices]
    yield f"    a slice: median {statistics.median(slices):.0f}, worst {max(slices):.0f} ms"
    percents = [100 * timing.exploitability for timing in timings]
    yield f"    exploitability: median {statistics.median(percents):.2f}, worst {max(percents):.2f}"
    yield f"    Wasm heap afterwards {heap:.1f} MB; {verdict(heap, MOST_HEAP_MB[small])}"


def _cold(watch: Stopwatch, streets: dict[str, dict[str, list[Json]]]) -> Iterator[str]:
    yield "A verdict as a new worker's first request"
    for street, spots in streets.items():
        jobs = [
            _step(job | {"quick": True}) for table in spots.values() for job in table[:COLD_STARTS]
        ]
        yield summary(street, [watch.time("python", [job])[0][0].ms for job in jobs], MOST_COLD_MS)


def measure() -> Iterator[str]:
    rivers, turns = (
        {table: list(islice(_spots(seats, cards), number)) for table, seats in TABLES.items()}
        for cards, number in ((RIVER_CARDS, 1 + RIVERS), (TURN_CARDS, TURNS))
    )
    with stopwatch() as watch:
        yield "\n".join(_rivers(watch, rivers))
        yield "A whole verdict from a solve, after one that loads the coach"
        for table, jobs in turns.items():
            yield "\n".join(_long_solves(watch, f"turn, {table}", jobs, MOST_TURN_MS))
        for what, small in (("flop", False), ("flop, on a small device", True)):
            yield "\n".join(_long_solves(watch, what, list(_flops()), MOST_FLOP_MS, small=small))
        quick = [job | {"quick": True} for job in _flops()]
        yield "\n".join(_long_solves(watch, "flop, quick", quick, MOST_QUICK_MS))
        yield "\n".join(_cold(watch, {"turn": turns, "river": rivers}))
