"""A hand as far as it has been entered in the spot editor."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from holdem_core.protocol.records import Action, Card, Stakes
from holdem_core.protocol.view import Frame, LogEntry, Turn


class ComposeRequest(TypedDict):
    op: Literal["compose"]
    stakes: Stakes
    stacks: Sequence[int]
    """By player."""
    hero: int
    cards: Sequence[Card]
    """The hero's. Nobody else's are known."""
    board: Sequence[Card]
    """Up to five cards, which may be ahead of the actions or behind them."""
    actions: Sequence[Action]


class Composition(TypedDict):
    actions: Sequence[Action]
    """The request's, up to the first that is not legal."""
    positions: Sequence[str]
    frame: Frame
    """The last one that the chosen cards can show."""
    log: Sequence[LogEntry]
    """Up to that frame."""
    turn: Turn | None
    """Null while cards are due, and once the hero has no decision left."""
    boardDue: int
    """How many board cards the next action needs, if fewer were chosen. Otherwise 0."""
