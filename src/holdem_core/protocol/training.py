"""The requests behind charts, drills and quizzes."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypedDict

from holdem_core.drills import charts
from holdem_core.protocol.records import Card, HandRecord, MadeHand, Move, RangeStep, Street, Style
from holdem_core.protocol.view import HandView

Facing = Annotated[str, tuple(charts.LINES)]
"""`raise-call` and `raise-reraise` end with the player just before you. All others have folded."""


class ChartSpot(TypedDict):
    """No-limit with equal stacks. A position, action or rival that cannot be gives way to one
    that can.
    """

    seats: int
    depth: int
    """In big blinds."""
    ante: bool
    """Whether the big blind pays an ante of one big blind."""
    position: str
    facing: str
    rival: str


class ChartRequest(TypedDict):
    op: Literal["chart"]
    spot: ChartSpot


class Chart(TypedDict):
    """Squares are as in `RangeGrid`."""

    position: str
    facing: Facing
    rival: str | None
    positions: Sequence[str]
    """What `position` can be."""
    facings: Sequence[Facing]
    """What `facing` can be, in this position."""
    rivals: Sequence[str]
    """What `rival` can be, given both."""
    view: HandView
    """The table as the player faces it."""
    moves: Sequence[Move]
    reach: Sequence[float]
    """By square: how often the player's earlier actions lead here with such a hand."""
    mixes: Sequence[Sequence[float]]
    """By square: the chance of each of `moves`."""
    values: Sequence[Sequence[float]]
    """By square: what each of `moves` is worth in chips, above folding."""
    overall: Sequence[float]
    """The mix of all hands that get here."""
    share: float
    """Their share of all hands."""
    isRare: bool
    """Whether solved play seldom takes one of the actions that lead here."""


class PuzzleRequest(TypedDict):
    """The hand after `at` actions, with other suits and only the cards that the actor could see."""

    op: Literal["puzzle"]
    hand: HandRecord
    at: int
    seed: int


class DrillQuizRequest(TypedDict):
    """The chart's view has the cards to decide with."""

    op: Literal["drillQuiz"]
    seed: int
    spot: ChartSpot
    anySpot: bool
    """Whether any spot at that table may come."""


class RangeQuizRequest(TypedDict):
    op: Literal["rangeQuiz"]
    seed: int
    style: Style
    street: Street


class RangeQuiz(TypedDict):
    view: HandView
    """Its first frame is just after the opponent's last action."""
    you: int
    opponent: int
    holdings: Sequence[int]
    """By square: how many holdings the visible cards leave."""
    steps: Sequence[RangeStep]
    """The opponent's range after each of their actions. The last is the one to guess."""


class Deal(TypedDict):
    """Pairs are yours, then the opponent's."""

    holes: tuple[Sequence[Card], Sequence[Card]]
    board: Sequence[Card]
    hands: tuple[MadeHand, MadeHand]


class ShowdownQuizRequest(TypedDict):
    op: Literal["showdownQuiz"]
    seed: int


class Showdown(Deal):
    winners: Sequence[Annotated[int, (0, 1)]]
    winningHand: MadeHand
    """With the kicker, where that decides."""
    best: tuple[Sequence[Card], Sequence[Card]]
    fives: Sequence[Sequence[Card]]
    """Every right choice of five for the first of `winners`."""


class NextCard(TypedDict):
    card: Card
    hand: MadeHand


class Draw(Deal):
    """You are behind, and no next card ties."""

    outs: Sequence[NextCard]
    """The next cards that put you ahead, each with what you then have."""
    dirty: Sequence[NextCard]
    """Those that seem to, each with what the opponent then has."""
    unseen: int


class OutsQuizRequest(TypedDict):
    op: Literal["outsQuiz"]
    seed: int


class OutsQuiz(Draw):
    mostOuts: int


class PriceQuizRequest(TypedDict):
    op: Literal["priceQuiz"]
    seed: int


class Offer(Draw):
    """The opponent is all in."""

    pot: int
    """With their bet."""
    call: int
    price: float
    equity: float
    gain: float
    """What a call wins on average."""
