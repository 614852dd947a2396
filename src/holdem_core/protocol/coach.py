"""The coach's requests. Values are in chips unless their name says big blinds."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict, final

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
    Weights,
)
from holdem_core.protocol.sentences import Lesson, Sentence

Grade = grades.Grade
Backdoor = holding.Backdoor
Fault = grades.Fault
"""`unadjusted` is sound play where an adjustment to a known character clearly gains."""
Basis = grades.Basis
"""Against whom a value holds: sound opponents, or the known characters at the table."""
Method = Literal["solver", "lookahead"]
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
    """Above folding now, which is 0. For prizes, it is in chips of average worth."""
    chipEv: float
    """The chips that it wins. The same as `ev`, unless the hand is played for prizes."""
    stderr: float
    """The method's measured error. It does not cover that of the assumed ranges."""
    usual: float
    """How often sound play takes this action with these cards."""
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
    """Sound play: an equilibrium for the assumed ranges and sizes. A mix has a chance for each
    option.
    """

    exploitability: float
    """What a best response would gain, as a share of the pot."""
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


class OtherView(TypedDict):
    """The decision against the kind of opponent that is not the review's `basis`."""

    equity: float
    equityStderr: float
    evs: Sequence[float]
    """One for each option."""
    stderrs: Sequence[float]
    ranges: Sequence[RangeHistory]


@final
class Rake(TypedDict):
    share: float
    """Of the pot, from 0 to 1, if the hand reaches a flop."""
    cap: float | None
    """In chips."""


class PrizeTerms(TypedDict):
    perChip: float
    """What the average chip is worth in prizes."""
    price: float | None
    """The equity that a call needs against the bettor alone, if nobody bets again."""


class BelievedRange(TypedDict):
    player: int
    weights: Weights
    """The largest is 1."""


class DecisionReview(Odds):
    """Equity, holding, options, loss and ranges are against the opponents that `basis` names."""

    basis: Basis
    other: OtherView | None
    """Null if no opponent who is still in has a known style."""
    player: int
    street: Street
    position: str
    bigBlind: int
    pot: int
    effectiveStack: int
    call: int
    raiseTo: tuple[int, int] | None
    rake: Rake | None
    """The one that the values count."""
    prizes: PrizeTerms | None
    """Null where chips are all that counts."""
    holding: Holding
    options: Sequence[ActionValue]
    """Folding, checking or calling, then bets from small to large. A limp from outside the blinds
    is among them only if it was made."""
    chosen: int
    """An index into `options`."""
    best: int
    """The index of the one alternative that grade, loss and fault rest on."""
    sound: int
    """The index of sound play. If that is not `best`, the advice is an adjustment."""
    lossBb: float
    """That alternative's value less the chosen one's. It is a cost only when `fault` is set."""
    lossStderrBb: float
    grade: Grade
    fault: Fault | None
    """Null for `best` and `close`."""
    situation: Situation
    sentence: Sentence
    lesson: Lesson
    """Where the reason that the sentence gives is taught."""
    method: Method
    solvable: bool
    """Whether a `SolveJob` that is not quick would sharpen it: a flop or turn with two players."""
    solution: SolvedStrategy | None
    """Where the values are the solver's, and not lookahead's."""
    ranges: Sequence[RangeHistory]
    """For each opponent still in."""
    weights: NotRequired[Sequence[BelievedRange]]
    """Holding by holding, the ranges that `equity` is against."""


@final
class StakePots(TypedDict):
    """What the rake of an imported cash hand is worked out from."""

    chipsPerUnit: int
    currency: str
    isNumbered: bool
    pots: Sequence[tuple[int, int, int]]
    """For hands of its stake that saw a flop: the pot, what that paid, and the big blind."""


class DecisionToReview(TypedDict):
    observation: Observation
    action: Action | None
    """With null, the advised action is reviewed: a hint before acting."""
    reads: Reads
    rake: NotRequired[Rake | StakePots]


class SolveJob(DecisionToReview):
    """The review of any decision, a step at a time."""

    kind: Literal["solve"]
    small: bool
    """Less memory, for a small device."""
    quick: NotRequired[bool]
    """A coarser solve of a flop or turn, for a first verdict."""
    weights: NotRequired[bool]
    """Asks for the review's `weights`, which are long."""


class GradeJob(TypedDict):
    """Grades for decisions of one hand, which share solves if they come in order. Each is the quick
    review's, or the fine one's if that leaves it in doubt. A plain fold is not solved: it is the
    best and only option.
    """

    kind: Literal["grade"]
    decisions: Sequence[DecisionToReview]
    small: bool
    """No fine solves, for a small device."""


class GradedOption(TypedDict):
    move: Move
    ev: float
    usual: float


class Graded(TypedDict):
    """All that the ledger takes from a `DecisionReview`."""

    grade: Grade
    fault: Fault | None
    lossBb: float
    street: Street
    situation: Situation
    method: Method
    pot: int
    bigBlind: int
    options: Sequence[GradedOption]
    chosen: int
    best: int
    sound: int


class Grades(TypedDict):
    grades: Sequence[Graded]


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
