"""Work that is done a step at a time, so that it can show progress and be given up."""

from collections.abc import Callable, Generator
from typing import TypeVar

_Result = TypeVar("_Result")
Steps = Generator[float, None, _Result]
"""It yields its progress from 0 to 1 after each step, and returns its result."""


def finished(steps: Steps[_Result], report: Callable[[float], None] = lambda _: None) -> _Result:
    while True:
        try:
            report(next(steps))
        except StopIteration as end:
            result: _Result = end.value
            return result


def as_part(steps: Steps[_Result], start: float, end: float) -> Steps[_Result]:
    """As this part of a longer job. Progress waits, and never falls, if the work begins again."""
    furthest = 0.0
    while True:
        try:
            furthest = max(furthest, next(steps))
        except StopIteration as done:
            result: _Result = done.value
            return result
        yield start + (end - start) * furthest
