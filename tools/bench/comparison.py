"""A figure beside its peer's, from turns taken in one run so that both meet the same noise."""

import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")
ROUNDS = 7


@dataclass(frozen=True)
class Comparison:
    what: str
    unit: str
    ours: list[float]
    peer: str
    theirs: list[float]
    at_least: float | None = None
    at_most: float | None = None

    @property
    def ratios(self) -> list[float]:
        return [ours / theirs for ours, theirs in zip(self.ours, self.theirs, strict=True)]

    @property
    def verdict(self) -> str:
        ratio = statistics.median(self.ratios)
        if self.at_least is not None:
            return f"at least {self.at_least:g}: {'met' if ratio >= self.at_least else 'MISSED'}"
        if self.at_most is not None:
            return f"at most {self.at_most:g}: {'met' if ratio <= self.at_most else 'MISSED'}"
        return "none"

    def __str__(self) -> str:
        ours, theirs, ratio = map(statistics.median, (self.ours, self.theirs, self.ratios))
        digits = 1 if min(ours, theirs) >= 1 else 2
        return (
            f"{self.what}\n"
            f"  Holdem {ours:,.{digits}f}, {self.peer} {theirs:,.{digits}f} {self.unit}\n"
            f"  ratio {ratio:.2f} ({min(self.ratios):.2f} to {max(self.ratios):.2f}"
            f" over {len(self.ratios)} rounds); target {self.verdict}"
        )


def take_turns(*contenders: Callable[[], float]) -> list[list[float]]:
    """Each contender's figures, a round at a time, after one round of warming up."""
    rounds = [[contender() for contender in contenders] for _ in range(1 + ROUNDS)]
    return [list(figures) for figures in zip(*rounds[1:], strict=True)]


def processor_time(work: Callable[[], T], repeats: int = 1) -> tuple[float, T]:
    """The seconds that one call takes, not counting other programs' turns, and its result."""
    began = time.process_time()
    results = [work() for _ in range(repeats)]
    return (time.process_time() - began) / repeats, results[-1]


def rate(amount: float, work: Callable[[], object]) -> float:
    """The amount done per second."""
    began = time.perf_counter()
    work()
    return amount / (time.perf_counter() - began)
