"""A tournament's levels and places. Levels and hands count from 1."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from holdem_core.protocol.records import Stakes


class ScheduleRequest(TypedDict):
    op: Literal["schedule"]
    stakes: Stakes
    """Those of the first level."""
    handsPerLevel: int
    hand: int


class Level(TypedDict):
    number: int
    firstHand: int
    lastHand: int
    stakes: Stakes


class Schedule(TypedDict):
    """Where one hand stands among the levels."""

    level: Level
    coming: Sequence[Level]
    """The next few levels."""
    handsLeft: int
    """In this level, counting this hand."""
    nextStakes: Stakes
    """Those of the hand after this one."""


class FinishesRequest(TypedDict):
    """The stacks by seat as one hand began and as it ended."""

    op: Literal["finishes"]
    before: Sequence[int]
    after: Sequence[int]
    prizes: NotRequired[Sequence[float]]
    """Those that were still to be won as it began."""


class Finish(TypedDict):
    seat: int
    place: int


class FinishesReply(TypedDict):
    finishes: Sequence[Finish]
    """Whoever went out, worst place first, and then the winners if the tournament is over."""
    equities: Sequence[float]
    """By seat: the prize that the hand settled, or the stack's mean prize by the chip model."""
