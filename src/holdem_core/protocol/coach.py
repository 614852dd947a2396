"""The coach's requests. Values are in chips unless their name says big blinds."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from holdem_core.coach import decision, grades, holding
from holdem_core.protocol.records import (
    Action,
    Card,
    Difficulty,
    HandRecord,
    MadeHand,
    Move,
    Observation,
    RangeStep,
    Reads,
    Street,
    Style,
)
from holdem_core.protocol.sentences import Sentence

Grade = grades.Grade
Backdoor = holding.Backdoor
Fault = decision.Fault
Situation = decision.Situation
"""What the betting on this street has put before the player."""


class DecisionsRequest(TypedDict):
    """Each decision of one player, in order."""

    op: Literal["decisions"]
    hand: HandRecord
    player: int


class Decision(TypedDict):
    at: int
    """How many actions came before it."""
    observation: Observation
    action: Action


class DecisionsReply(TypedDict):
    decisions: Sequence[Decision]


class OddsRequest(TypedDict):
    """What a review shows without WebAssembly."""

    op: Literal["odds"]
    observation: Observation


class Odds(TypedDict):
    price: float
    """The call divided by the pot after calling, counting only chips that can be won."""
    equity: float
    equityStderr: float


class OpponentResponse(TypedDict):
    """How often one opponent meets a bet in each way."""

    player: int
    folds: float
    calls: float
    raises: float


class BetPurpose(TypedDict):
    kind: Literal["value", "protection", "semi-bluff", "bluff"]
    works: bool
    """Whether the bet is worth more than not betting."""
    allFold: float
    equityWhenCalled: float


class ActionValue(TypedDict):
    action: Action
    move: Move
    ev: float
    """Above folding now, which is 0."""
    stderr: float
    """From sampling, and from the estimate of betting on later streets."""
    usual: float
    """How often balanced play takes this action with these cards."""
    responses: Sequence[OpponentResponse]
    """For a bet or raise, one for each opponent who can still act. Otherwise empty."""
    purpose: BetPurpose | None
    """For a bet or raise."""


class Out(TypedDict):
    """A next card that makes a better kind of hand with the player's own cards."""

    card: Card
    hand: MadeHand
    equity: float
    """Against the opponents' ranges, once the card has come."""
    clean: bool


class Holding(TypedDict):
    hand: MadeHand
    ahead: float | None
    """The share of the pot if no card were to come. Null before the flop."""
    warning: Literal["board", "kicker"] | None
    """`board`: the best five are the board's. `kicker`: the player's cards add only a kicker."""
    outs: Sequence[Out]
    backdoors: Sequence[Backdoor]


class SolvedStrategy(TypedDict):
    """An equilibrium for the assumed ranges and sizes. A mix has a chance for each option."""

    exploitability: float
    """What a best response would gain, as a share of the pot."""
    followsStyle: bool
    """Whether the opponent was mostly held to their known style on this street."""
    chances: Sequence[float]
    """The mix of the cards that were held."""
    overall: Sequence[float]
    """The mix of the player's whole range."""
    grid: Sequence[float]
    """The player's own range, laid out as in `RangeGrid`."""
    mixes: Sequence[Sequence[float]]
    """The mix of each square of the grid. Empty where the range has nothing."""


class RangeHistory(TypedDict):
    player: int
    steps: Sequence[RangeStep]
    """The range after each of the player's actions. The last is the present."""


class DecisionReview(Odds):
    player: int
    street: Street
    position: str
    bigBlind: int
    pot: int
    effectiveStack: int
    call: int
    raiseTo: tuple[int, int] | None
    holding: Holding
    options: Sequence[ActionValue]
    """Folding, checking or calling, then bets from small to large."""
    chosen: int
    """An index into `options`."""
    best: int
    """The index of the one alternative that grade, loss and fault rest on."""
    lossBb: float
    """That alternative's value less the chosen one's. It is a cost only when `fault` is set."""
    lossStderrBb: float
    grade: Grade
    fault: Fault | None
    """Null for `best` and `close`."""
    situation: Situation
    sentence: Sentence
    solvable: bool
    """Whether the solver applies. `review` solves a river; a flop or turn takes a `SolveJob`."""
    solution: SolvedStrategy | None
    """Where the values are the solver's, and not lookahead's."""
    ranges: Sequence[RangeHistory]
    """For each opponent still in."""


class DecisionToReview(TypedDict):
    observation: Observation
    action: Action | None
    """With null, the advised action is reviewed: a hint before acting."""
    reads: Reads


class ReviewRequest(DecisionToReview):
    op: Literal["review"]


class SolveJob(DecisionToReview):
    """The review of a decision after the flop, with two players left, by the solver."""

    kind: Literal["solve"]
    small: bool
    """Less memory, for a small device."""
    quick: NotRequired[bool]
    """A coarser solve, for grading in bulk."""


class ExplainRequest(TypedDict):
    """Why a bot took an action. The reply gives its cards away."""

    op: Literal["explain"]
    observation: Observation
    action: Action
    style: Style
    difficulty: Difficulty
    seed: int
    """The seed that it decided with."""


class MoveChance(TypedDict):
    move: Move
    chance: float


class ExplainReply(TypedDict):
    sentence: Sentence
    strategy: Sequence[MoveChance]


class RetryRequest(TypedDict):
    """A hand that goes on from an observation, with everything unseen dealt afresh: each
    opponent's cards from their range. All frames are given.
    """

    op: Literal["retry"]
    observation: Observation
    reads: Reads
    seed: int
    viewer: NotRequired[int]
    """Whose cards the observation has. The player to act, unless given."""
    toCome: NotRequired[Sequence[Card]]
    """The next board cards, where they are chosen and not left to chance."""
