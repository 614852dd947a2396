"""The cards, hands and players that all kinds of request speak of."""

from collections.abc import Sequence
from typing import Annotated, Literal, NotRequired, TypedDict

from holdem_core.cards import card
from holdem_core.rules import posting, ranking, setup, state
from holdem_core.strategy import styles

Card = str
"""Rank then suit, such as "Ah" or "Tc"."""
Rank = Annotated[str, tuple(card.RANKS)]
HandCategory = Annotated[str, ranking.CATEGORIES]
Action = Annotated[str, '"f" | "cc" | `cbr ${number}`']
"""Spelt as in PHH. "cc" checks or calls; "cbr 300" bets or raises to 300 on this street."""
Structure = setup.Structure
Street = state.Street
PostKind = posting.PostKind
Style = Annotated[str, styles.STYLES]
Difficulty = Annotated[str, styles.DIFFICULTIES]
Weights = dict[str, float]
"""By holding, with the higher card first, such as "AhKh". Weights of 0 are left out."""


class Setup(TypedDict):
    """The rules and stacks that one hand starts from. Lists are by player."""

    structure: Structure
    stacks: Sequence[int]
    blinds: Sequence[int]
    """Blinds and straddles owed, whether or not the stack covers them."""
    posts: Sequence[int]
    """Live bets posted to enter out of turn. They do not change who acts first."""
    antes: Sequence[int]
    smallBlind: int
    bigBlind: int
    minBet: int
    """The least bet, and the small bet in fixed-limit. Nearly always the big blind."""
    bigBet: int
    """The fixed-limit bet on the turn and river."""
    prizes: NotRequired[Sequence[float]]
    """In a tournament: those still to be won, from first place down."""
    isBombPot: NotRequired[bool]
    """Everyone antes, and the betting begins on the flop."""
    hasSmallRaises: NotRequired[bool]
    """A straddle leaves the least raise at one big blind."""


class HandRecord(TypedDict):
    """A whole hand, hidden cards included. The page stores it and hands it back unread."""

    setup: Setup
    holes: Sequence[Sequence[Card]]
    """Each player's known cards."""
    runout: Sequence[Card]
    """The board as far as it is known, including cards still to come."""
    actions: Sequence[Action]
    mucked: Sequence[int]
    """Players who gave up at showdown, in order."""


class HandResult(TypedDict):
    """By player."""

    stacks: Sequence[int]
    net: Sequence[int]


class Observation(TypedDict):
    """All that the player to act may know. It is the only thing a bot is sent."""

    setup: Setup
    board: Sequence[Card]
    actions: Sequence[Action]
    cards: Sequence[Card]


class Stakes(TypedDict):
    structure: Structure
    smallBlind: int
    bigBlind: int
    ante: int
    """Paid by everyone."""
    bigBlindAnte: int
    """Paid by the big blind alone."""
    straddle: bool
    """The player after the big blind posts two big blinds. Ignored heads-up."""


class Move(TypedDict):
    """A call's amount is the extra paid; a bet's or raise's is the total on this street."""

    kind: Literal["fold", "check", "call", "bet", "raise"] | PostKind
    player: int
    amount: int
    allIn: bool


class MadeHand(TypedDict):
    category: HandCategory
    ranks: Sequence[Rank]
    """The top rank, and for two pair or a full house the second."""
    kicker: NotRequired[Rank]
    """Only for a winner who beat the same hand by it."""


class Read(TypedDict):
    style: Style
    difficulty: Difficulty


Reads = Sequence[Read | None]
"""What is known of each player, by player. Null is a person or a stranger, taken as balanced."""


class RangeGrid(TypedDict):
    grid: Sequence[float]
    """169 weights from 0 to 1, row by row from AA, with suited hands above the diagonal."""
    share: float
    """The range's size as a share of all holdings that the visible cards leave."""


class RangeStep(RangeGrid):
    street: Street
    move: Move | None
    """What the opponent had just done. Null for the deal."""


class Sampled(TypedDict):
    """A request that samples. Sent alone, one engine does it all. To spread it, send a `tally`
    request for each part, add the replies element by element, and send the request with the sum
    as `tally`. The reply is the same however it was cut.
    """

    seed: int
    """32 bits, drawn apart from the shuffle."""
    tally: NotRequired[Sequence[int]]
