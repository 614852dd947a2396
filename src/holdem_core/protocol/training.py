"""The requests behind charts, drills and quizzes."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypedDict

from holdem_core.drills import bubble, charts, own_ranges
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


class ChartFigures(TypedDict):
    """Squares are as in `RangeGrid`."""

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


class Chart(ChartFigures):
    position: str
    facing: Facing
    rival: str | None
    positions: Sequence[str]
    """What `position` can be."""
    facings: Sequence[Facing]
    """What `facing` can be, in this position."""
    rivals: Sequence[str]
    """What `rival` can be, given both."""
    share: float
    """The share of all hands that get here."""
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


Play = own_ranges.Play
"""A check counts as a fold: it is what the hands do that put nothing more in."""


class PlaysRequest(TypedDict):
    """Every play that is open in a chart's spot, even one that the chart never makes."""

    op: Literal["plays"]
    spot: ChartSpot


class ValuedPlay(TypedDict):
    play: Play
    move: Move
    chances: Sequence[float]
    """By square: how often the chart makes it."""
    values: Sequence[float]
    """By square: chips above folding."""


class PlaysReply(TypedDict):
    chart: Chart
    plays: Sequence[ValuedPlay]


class VisitsRequest(TypedDict):
    """Whether each of these players met a chart's spot, with like stacks, in their hand."""

    op: Literal["visits"]
    spot: ChartSpot
    hands: Sequence[tuple[HandRecord, int]]


class Visit(TypedDict):
    at: int
    """The count of actions before it."""
    play: Play


class VisitsReply(TypedDict):
    visits: Sequence[Visit | None]


Payouts = bubble.Payouts


class BubbleQuizRequest(TypedDict):
    op: Literal["bubbleQuiz"]
    seed: int
    payouts: Payouts


class BubbleQuiz(ChartFigures):
    """Its values are for prizes, in chips of average worth. Its view has your cards."""

    perChip: float
    """What the average chip is worth in prizes."""
    equities: Sequence[float]
    """By player: what their stack was worth in prizes as the hand began."""
    chipValues: Sequence[Sequence[float]]
    """By square: the chips that each of `moves` wins."""
    chipOverall: Sequence[float]
    """`overall`, if everyone played for chips."""
    price: float
    priceInPrizes: float
    """The equity that a call needs against the player who is all in."""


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
