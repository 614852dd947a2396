"""The equity lab's requests."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from holdem_core.protocol.records import Card, Sampled, Weights


class Matchup(TypedDict):
    hands: Sequence[str]
    """Each "AhKh", "random" or a range such as "QQ+,AKs,A5s:0.5"."""
    board: Sequence[Card]
    dead: Sequence[Card]


class EquityRequest(Sampled, Matchup):
    op: Literal["equity"]
    trials: int


class Showdowns(TypedDict):
    """Lists are by hand."""

    equity: Sequence[float]
    """The mean share of the pot."""
    stderr: Sequence[float]
    wins: Sequence[float]
    """The chance of taking the whole pot."""
    ties: Sequence[float]
    """The chance of sharing it."""
    trials: int


class ExactRequest(Matchup):
    """Counts every deal, unless that takes over `effort` of the usual limit."""

    op: Literal["exact"]
    effort: float


class ExactReply(TypedDict):
    showdowns: Showdowns | None


class InspectRequest(TypedDict):
    """Reads text as it was typed. Only the first mistake in each field is given."""

    op: Literal["inspect"]
    hands: Sequence[str]
    board: str
    dead: str


LabField = int | Literal["board", "dead"]
"""A hand's field is its index."""


class TypingMistake(TypedDict):
    """`start` and `end` count code points in the field's text."""

    field: LabField
    start: int
    end: int
    message: str


class InspectReply(TypedDict):
    hands: Sequence[Weights]
    board: Sequence[Card]
    dead: Sequence[Card]
    mistakes: Sequence[TypingMistake]
