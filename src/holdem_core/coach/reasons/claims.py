"""What a reason asserts, as data, so that it can be checked against the review."""

from typing import Literal, NamedTuple

from holdem_core.cards.card import Card
from holdem_core.strategy.hand_classes import Kind

Relation = Literal["better", "worse"]
"""Another holding beside the player's. Before the flop, the better one dominates."""
Reply = Literal["fold", "call", "raise", "continue"]
Measure = Literal[
    "equity", "price", "ahead", "folds", "raises", "called", "needed", "bets", "plays", "checks",
    "unpaired", "dominated", "price in prizes",
]  # fmt: skip


class Figure(NamedTuple):
    """A share, told as a percentage.

    Of the bet `at`: how often everyone `folds` or someone `raises`, the equity when `called`, and
    the folds `needed` by a pure bluff. Of the player's range: how much sound play `bets`, `plays`
    or `checks`. Of an opponent's: how much of it is `unpaired`
    or has the player `dominated`.
    """

    measure: Measure
    share: float
    at: int | None = None
    player: int | None = None
    is_sound: bool = False
    """It is against sound opponents, whatever the grade rests on."""

    @property
    def percent(self) -> int:
        return int(100 * self.share + 0.5)


class Hands(NamedTuple):
    """Opponents hold these. With a bet `at`, most of each kind meet it with `reply`."""

    kinds: tuple[Kind, ...]
    relation: Relation
    at: int | None = None
    reply: Reply | None = None


class StartingHands(NamedTuple):
    """The same before the flop, for ranks such as `AK`."""

    names: tuple[str, ...]
    relation: Relation
    at: int | None = None
    reply: Reply | None = None


class WeakestPlayed(NamedTuple):
    """Of the hands with the player's high card and suitedness, or of the pairs."""

    name: str | None


class OwnBluffs(NamedTuple):
    """Sound play bets these more often than it does the player's cards."""

    kinds: tuple[Kind, ...]


class Held(NamedTuple):
    kind: Kind


class Standing(NamedTuple):
    """By equity, in the player's own range."""

    place: Literal["top", "high", "middle", "low", "bottom"]


class Advantage(NamedTuple):
    """This player's range has the more equity, and more of these kinds."""

    player: int
    kinds: tuple[Kind, ...]


class Blocks(NamedTuple):
    card: Card
    kind: Kind


class BetsTooOften(NamedTuple):
    """This player's style bets weak hands far more than sound play does."""

    player: int


class Position(NamedTuple):
    acts_last: bool
    """After the flop, among those who have entered the pot."""


class Seat(NamedTuple):
    position: str


class Behind(NamedTuple):
    """How many have yet to act on this bet."""

    players: int


Claim = (
    Figure | Hands | StartingHands | WeakestPlayed | OwnBluffs | Held | Standing | Advantage
    | Blocks | Position | Seat | Behind | BetsTooOften
)  # fmt: skip
