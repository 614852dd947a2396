"""The postflop trainer's requests. Its table has six seats."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from holdem_core.drills import boards, postflop_deal
from holdem_core.protocol.coach import DecisionReview
from holdem_core.protocol.records import Action, HandRecord, Move, Observation, Read, Reads, Street
from holdem_core.protocol.study import PotKind
from holdem_core.protocol.view import HandView

BoardKind = boards.BoardKind
Against = postflop_deal.Against
"""What you face at your first decision."""


class Pairing(TypedDict):
    """Two positions. The earlier opens, and the later calls, or 3-bets and is called."""

    pot: PotKind
    you: str
    rival: str


class PostflopDealJob(Pairing):
    kind: Literal["postflopDeal"]
    depth: int
    street: Street
    board: BoardKind
    against: Against
    opponent: Read | None
    """Null plays as the coach's solves do."""
    seed: int


class PostflopPlayJob(TypedDict):
    """Your action, and all that follows it up to your next decision."""

    kind: Literal["postflopPlay"]
    hand: HandRecord
    action: Action
    opponent: Read | None
    seed: int


class PostflopRound(TypedDict):
    view: HandView
    you: int
    actions: Sequence[Action]
    """Yours to choose from, unless the hand is over."""
    moves: Sequence[Move]
    skipped: Sequence[int]
    """For each trivial move that was just made for you, the count of actions before it."""


class VerdictsJob(TypedDict):
    """The review of each of several actions at one decision. They share their solves."""

    kind: Literal["verdicts"]
    observation: Observation
    actions: Sequence[Action]
    reads: Reads
    small: bool
    """No fine solves, for a small device."""


class Verdicts(TypedDict):
    reviews: Sequence[DecisionReview]


class PairingRequest(TypedDict):
    """The trainer's situation that is most like a player's in a hand."""

    op: Literal["pairing"]
    hand: HandRecord
    player: int


class PairingReply(TypedDict):
    pairing: Pairing | None
    """Null unless two players saw a flop in a raised pot."""
