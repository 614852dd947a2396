"""Dealing, playing and the bots' decisions."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from holdem_core.protocol.lab import EquityRequest
from holdem_core.protocol.records import (
    Action,
    Difficulty,
    HandRecord,
    Observation,
    Sampled,
    Stakes,
    Style,
)
from holdem_core.protocol.view import HandView


class Seating(TypedDict):
    """Seats that hold the button and the blinds. The button's and small blind's may be empty."""

    button: int
    small: int
    big: int
    order: Sequence[int]
    """The seat of each player."""


class SeededDeck(TypedDict):
    seed: int
    """32 bits."""
    stream: int
    """The hand's number."""


class DealRequest(TypedDict):
    """The reply's frames run from the deal to the first decision."""

    op: Literal["deal"]
    stakes: Stakes
    stacks: Sequence[int]
    """By seat; 0 is an empty seat."""
    after: Seating | int
    """The last hand's seating, or for a table's first hand the seat that gets the button."""
    deck: list[int] | SeededDeck
    """A shuffle of 0 to 51, or what to make one from."""
    viewerSeat: int
    """The seat whose cards the frames show."""
    prizes: NotRequired[Sequence[float]]
    """All of a tournament's, from first place down."""


class DealReply(HandView):
    seating: Seating


class PlayRequest(TypedDict):
    """The reply's frames run from the action to the next decision, or to the end."""

    op: Literal["play"]
    hand: HandRecord
    action: Action
    viewer: int | None
    """The player whose cards the frames show."""


class ViewRequest(TypedDict):
    """Every frame of the hand so far."""

    op: Literal["view"]
    hand: HandRecord
    viewer: int | None


class DecideRequest(Sampled):
    op: Literal["decide"]
    observation: Observation
    style: Style
    difficulty: Difficulty


class DecideReply(TypedDict):
    action: Action
    strategy: dict[str, float]
    """The chance of each action."""


class ThinkJob(TypedDict):
    """An expert solves the street while someone else is to act, so that its `decide` is quick on
    this worker. It changes no answer.
    """

    kind: Literal["think"]
    observation: Observation
    """With no cards."""
    player: int
    style: Style


class Thought(TypedDict):
    pass


class TallyRequest(TypedDict):
    op: Literal["tally"]
    job: DecideRequest | EquityRequest
    part: int
    """From 0 to `parts` - 1."""
    parts: int


class TallyReply(TypedDict):
    tally: Sequence[int]
    """Whole numbers below 2^53, as many for each part."""


class AboutRequest(TypedDict):
    op: Literal["about"]


class AboutReply(TypedDict):
    """What is answering, such as "CPython 3.14.2 on emscripten" and "wasm32"."""

    runtime: str
    kernel: str
