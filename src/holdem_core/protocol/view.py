"""A hand as one viewer watches it."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from holdem_core.protocol.records import (
    Card,
    HandRecord,
    HandResult,
    MadeHand,
    Move,
    Observation,
    Street,
)
from holdem_core.rules import structures


class BoardEntry(TypedDict):
    kind: Literal["board"]
    street: Street
    cards: Sequence[Card]


class ReturnEntry(TypedDict):
    """The part of a bet that nobody matched goes back."""

    kind: Literal["return"]
    player: int
    amount: int


class ShowEntry(TypedDict):
    kind: Literal["show"]
    player: int
    cards: Sequence[Card]
    hand: MadeHand


class MuckEntry(TypedDict):
    kind: Literal["muck"]
    player: int


class WinEntry(TypedDict):
    kind: Literal["win"]
    player: int
    amount: int
    pot: int
    """An index into the last frame's pots."""
    hand: MadeHand | None
    """Null when nobody had to show."""


LogEntry = Move | BoardEntry | ReturnEntry | ShowEntry | MuckEntry | WinEntry


class PlayerFrame(TypedDict):
    stack: int
    bet: int
    """Chips in front of the player on this street."""
    folded: bool
    allIn: bool
    cards: Sequence[Card]
    """Empty while the viewer may not see them."""
    hand: MadeHand | None
    """What the visible cards make so far."""
    last: Move | None
    """The player's latest move on this street. A fold stays, and so does an all-in until chips
    come back.
    """
    won: int
    """Chips won; above zero only in the last frame, where `stack` includes them."""


class Pot(TypedDict):
    amount: int
    players: Sequence[int]
    """Those who can win it."""


FrameCause = Literal["deal", "action", "collect", "board", "show", "award"]
"""What led to a frame. `collect` gathers the bets at the end of a street."""


class Frame(TypedDict):
    """One picture of the table. Frames follow each other as a watcher would see them."""

    cause: FrameCause
    street: Street
    board: Sequence[Card]
    pots: Sequence[Pot]
    """Gathered chips: the main pot, then side pots."""
    total: int
    """The pots plus the bets on this street."""
    players: Sequence[PlayerFrame]
    actor: int | None
    winning: Sequence[Card]
    """At showdown, the best five of whoever wins the main pot. Otherwise empty."""
    told: int
    """How many entries of the log have happened."""


RaiseBar = structures.RaiseBar
"""Fixed-limit's cap on a round's bets, or an all-in too small to reopen the raising."""


PresetUnit = Literal["pot", "bet", "stack"]


class Preset(TypedDict):
    """A usual size: `times` the pot after calling, the bet to match, or the player's stack."""

    times: float
    of: PresetUnit
    to: int


class Turn(TypedDict):
    """What the player to act may do. Folding is always legal."""

    player: int
    call: int
    """The extra to pay; 0 is a check."""
    callIsAllIn: bool
    price: float
    """The call divided by the pot after calling, counting only chips the player can win."""
    raiseTo: tuple[int, int] | None
    """Every integer from the first to the second is legal."""
    raiseBarredBy: RaiseBar | None
    """The rule that forbids a raise which the stacks would allow."""
    verb: Literal["bet", "raise"]
    """Whether putting in more is called a bet or a raise."""
    allInTo: int
    """The raise-to amount that is the player's whole stack; in limit games it may not be legal."""
    presets: Sequence[Preset]
    """Legal, distinct and rising."""
    observation: Observation


class HandView(TypedDict):
    hand: HandRecord
    positions: Sequence[str]
    """By player: "SB", "BB", "UTG", ... "CO", "BTN"."""
    frames: Sequence[Frame]
    """Never empty. The last one is the present."""
    log: Sequence[LogEntry]
    """The whole hand so far."""
    turn: Turn | None
    result: HandResult | None
    """Once the hand is over."""
