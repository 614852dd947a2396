"""The Solve screen's requests. Player 0 is out of position."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypedDict

from holdem_core.drills import pots
from holdem_core.protocol.coach import DecisionToReview, Rake
from holdem_core.protocol.records import Action, Card, Move, Structure, Style
from holdem_core.strategy import hand_classes
from holdem_core.study import characters

Row = str
"""A number for each of the 1,326 holdings, as 32-bit floats in base64. A card is its rank times 4
plus its suit, from the deuce of clubs, and the holding of cards a < b is at b (b - 1) / 2 + a."""
HandKind = Annotated[str, hand_classes.KINDS]
Habit = characters.Habit
PotKind = pots.PotKind
StreetEnd = Literal["fold", "showdown", "all-in", "card"]


class Standings(TypedDict):
    prizes: Sequence[float]
    elsewhere: Sequence[int]
    """The chips that the two hold beyond the spot's stack, then the other players' stacks."""


class StreetTable(TypedDict):
    """Two players at the start of a street."""

    board: Sequence[Card]
    pot: int
    stack: int
    structure: Structure
    bigBlind: int
    standings: Standings | None
    """Null unless it is played for prizes."""


class StreetSizes(TypedDict):
    """Percentages of the pot, for a raise of the pot after calling. Too large a one is all-in."""

    bets: Sequence[float]
    raises: Sequence[float]


class NodeLock(TypedDict):
    line: Sequence[Action]
    strategy: Sequence[Row]
    """For each action there."""


class StreetJob(TypedDict):
    """Solves a spot to the end of the hand, and gives its first street."""

    kind: Literal["street"]
    table: StreetTable
    ranges: tuple[Row, Row]
    sizes: Sequence[StreetSizes]
    """For each street that is left."""
    exact: Sequence[Action]
    """A line that is in the tree to the chip, whatever the sizes."""
    given: int
    """How many of its actions the ranges already reflect. Every holding takes those."""
    rake: Rake
    locks: Sequence[NodeLock]
    effort: Literal["quick", "fine", "full"]
    mostBytes: int
    """The memory that the device can spare."""
    isRootOnly: bool


class StreetNode(TypedDict):
    line: Sequence[Action]
    player: int | None
    """Null where the street's betting is over."""
    end: StreetEnd | None
    pot: int
    stack: int
    """The most that both can still put in."""
    actions: Sequence[Action]
    moves: Sequence[Move]
    strategy: Sequence[Row]
    values: Sequence[Row]
    """For each action: chips above folding."""
    worths: Sequence[Row]
    """For each player: chips above giving up the pot. Empty after a fold."""


class SolvedStreet(TypedDict):
    nodes: Sequence[StreetNode]
    """The root first."""
    kinds: Sequence[HandKind | None]
    """For each holding. Null where the board has one of its cards."""
    exploitability: float
    """As a share of the pot, measured in the game that was solved."""
    error: float
    """Where later streets are abstracted, the mean error in an action's loss. Otherwise 0."""
    isSettled: bool


class RangeEquitiesRequest(TypedDict):
    """Exact."""

    op: Literal["rangeEquities"]
    board: Sequence[Card]
    ranges: tuple[Row, Row]


class RangeEquities(TypedDict):
    equities: tuple[Row, Row]
    byCard: dict[str, float]
    """Player 0's, after each card that can come."""


class CharacterRequest(TypedDict):
    """What a player with a habit or a style does at a solved decision."""

    op: Literal["character"]
    character: Habit | Style
    table: StreetTable
    node: StreetNode
    ranges: tuple[Row, Row]
    unraised: tuple[Row, Row]
    """Before the bet that the player faces, or else the same as `ranges`."""


class CharacterReply(TypedDict):
    strategy: Sequence[Row]


class PresetsJob(TypedDict):
    """Each pot between two seats that the charts get into, the commonest first."""

    kind: Literal["presets"]
    seats: int
    depth: int
    ante: bool
    pot: PotKind


class PotPreset(TypedDict):
    positions: tuple[str, str]
    aggressor: int
    """The player who raised last."""
    ranges: tuple[Sequence[float], Sequence[float]]
    """By square."""
    pot: int
    stack: int
    bigBlind: int


class Presets(TypedDict):
    presets: Sequence[PotPreset]


class ExcerptJob(DecisionToReview):
    """A decision between two players after the flop, as a spot with the coach's ranges."""

    kind: Literal["excerpt"]


class Excerpt(TypedDict):
    table: StreetTable
    positions: tuple[str, str]
    ranges: tuple[Row, Row]
    sizes: Sequence[StreetSizes]
    rake: Rake
    given: int
    line: Sequence[Action]
    """From the street's start to the decision."""
    exact: Sequence[Action]
    """`line`, and the bet that was made after it."""
