"""Runs the cases of one target. A case depends only on its name, the seed and its number."""

import time
from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from tools.fuzz import readers
from tools.fuzz.mutation import spoil
from tools.fuzz.tables import extreme_table, play_and_review

Case = Callable[[Random], tuple[str, Callable[[], bool]]]
"""Gives an input as text, and a check that tells whether it was accepted."""


class Outcome(NamedTuple):
    accepted: int
    slowest_seconds: float
    slowest: str


def _texts(reader_of: Callable[[], readers.Reader]) -> Case:
    samples, words, accepts = reader_of()

    def case(rng: Random) -> tuple[str, Callable[[], bool]]:
        text = spoil(rng, samples, words)
        return text, partial(accepts, text)

    return case


def _table(rng: Random) -> tuple[str, Callable[[], bool]]:
    hand = extreme_table(rng)

    def check() -> bool:
        play_and_review(hand, rng)
        return True

    return str(hand.state.setup), check


TARGETS: dict[str, Callable[[], Case]] = {
    "ranges": partial(_texts, readers.ranges),
    "phh": partial(_texts, readers.phh),
    "pokerstars": partial(_texts, readers.pokerstars),
    **{name: partial(_texts, partial(readers.room, name)) for name in readers.ROOMS},
    "tables": lambda: _table,
}


def fuzz(name: str, cases: int, seed: int) -> Outcome:
    case, accepted, slowest = TARGETS[name](), 0, (0.0, "")
    for number in range(cases):
        text, check = case(Random(f"{name} {seed} {number}"))
        began = time.process_time()
        try:
            accepted += check()
        except Exception as error:
            error.add_note(f"{name}, case {number}: {text[:3000]!r}")
            raise
        slowest = max(slowest, (time.process_time() - began, text))
    return Outcome(accepted, *slowest)
