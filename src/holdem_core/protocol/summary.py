"""What history and statistics keep of a hand."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypedDict

from holdem_core.protocol.records import Card, HandRecord
from holdem_core.stats import statistics

POSITIONS = statistics.POSITIONS
"""Named back from the button, so that `utg` is always the first seat of six."""
Position = Annotated[str, POSITIONS]
STATISTICS = statistics.SUMMARISED
Statistic = Annotated[str, STATISTICS]


class SummariseRequest(TypedDict):
    """Refuses a hand in which someone is still to act."""

    op: Literal["summarise"]
    hand: HandRecord


class PlayerSummary(TypedDict):
    position: Position
    paid: int
    """Chips bet and matched. Antes are left out where they are dead money."""
    counts: Sequence[float]
    """For each of `STATISTICS`, how often it was done."""
    chances: Sequence[float]
    """For each of `STATISTICS`, the chances to do it."""


class HandSummary(TypedDict):
    pot: int
    """Without any bet that nobody matched."""
    board: Sequence[Card]
    raises: int
    """Before the flop."""
    players: Sequence[PlayerSummary]
    expected: Sequence[float] | None
    """By player, the chips gained on average over the cards dealt after an all-in, or null."""


class HoldingsRequest(TypedDict):
    """Each pair of cards in a range such as "AKs, QQ+", for filtering the history."""

    op: Literal["holdings"]
    range: str


class HoldingsReply(TypedDict):
    holdings: Sequence[Sequence[Card]]
