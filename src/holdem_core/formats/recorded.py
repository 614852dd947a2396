"""What reading a hand history gives."""

import json
from dataclasses import dataclass, field, replace
from numbers import Real
from typing import NamedTuple

from holdem_core.arguments import shown
from holdem_core.cards.card import Cards, require_distinct
from holdem_core.errors import InvalidInput
from holdem_core.rules.action import Action
from holdem_core.rules.hand import Hand
from holdem_core.rules.rake import Rake
from holdem_core.rules.setup import MAX_CHIPS, MAX_SEATS

MAX_HAND_LENGTH = 100_000
KEY_PATTERN = "[0-9a-f]{24}"
_KEPT_AT_EACH_END = 150


class Payout(NamedTuple):
    """How a card room paid a hand, which the rules alone cannot tell."""

    collected: tuple[int, ...]
    """What each player took away."""
    rake: int
    """All that the room kept."""
    reruns: tuple[Cards, ...]
    """The second and third board of a hand that was run more than once."""
    cashed_out: tuple[int, ...]
    """Players whom the room paid a price in place of their share."""
    cash_out_fees: tuple[int, ...] = ()
    """What the room says that it took off each player's price. Empty if it took nothing."""
    insurance: tuple[int, ...] = ()
    """Each player's compensation less their premium. Empty if nobody was insured."""
    drop: int = 0
    """What the room itself added to the pot."""


@dataclass(frozen=True, slots=True)
class RecordedHand(Hand):
    """A hand from a file. Its amounts are whole chips, `chips_per_unit` to the file's unit."""

    id: str = ""
    players: tuple[str, ...] = ()
    chips_per_unit: int = 1
    hero: int | None = None
    """The player whose history it is."""
    time: int | None = None
    """Milliseconds since 1970."""
    number: str = ""
    """What the card room calls the hand."""
    room: str = ""
    currency: str = ""
    event: str = ""
    """The name of the game or tournament, which ends with its level if that is known."""
    is_tournament: bool = False
    unknown_stacks: tuple[int, ...] = ()
    """Players whose stacks the file does not give. A deep stack stands in for each."""
    payout: Payout | None = None
    is_double_board: bool = False
    """Both boards were dealt together, street by street."""
    own_cards: Cards = ()
    """Those of the history's owner, where the file does not tell which player that is."""
    possible_owners: tuple[str, ...] = ()
    """The names of those who may hold `own_cards`, by all that the file tells."""
    file: str = field(default="", compare=False)
    """Its name, where several files are read together."""
    key: str = ""
    """The `identity` that an exported hand carries with it."""
    own_identity: str = ""
    """What it was before the owner's cards were known to be theirs."""
    identity_time: int | None = None
    """What stands for `time` in the identity, if they differ."""
    stake_rake: Rake | None = field(default=None, compare=False)
    """As told by the file's hands of this stake, whatever this one paid."""

    @property
    def rake(self) -> Rake | None:
        return self.stake_rake

    @property
    def has_two_boards(self) -> bool:
        return self.is_double_board

    @property
    def identity(self) -> str:
        """The same in every file that holds this hand."""
        from hashlib import sha256

        setup = self.state.setup
        table = (setup.structure, setup.stacks, setup.blinds, setup.posts, setup.antes)
        play = (self.holes, self.board, [str(action) for action in self.state.actions])
        time = self.identity_time or self.time
        content = json.dumps([self.number, time, self.players, table, play, *self.unknown_stacks])
        return self.key or self.own_identity or sha256(content.encode()).hexdigest()[:24]

    @property
    def winnings(self) -> tuple[int, ...]:
        """What each player took from the pot, or was paid in its place."""
        if self.payout:
            return self.payout.collected
        return tuple(end - kept for end, kept in zip(self.stacks, self.state.stacks, strict=True))

    @property
    def finishing_stacks(self) -> tuple[int, ...]:
        """As the card room left them: after rake, further boards, cash-outs and insurance."""
        if self.payout is None:
            return self.stacks
        insurance = self.payout.insurance or (0,) * len(self.holes)
        parts = zip(self.state.stacks, self.payout.collected, insurance, strict=True)
        return tuple(map(sum, parts))

    def owned_by(self, player: int) -> "RecordedHand":
        """With `own_cards` as this player's, and the same identity."""
        others = [card for p, hole in enumerate(self.holes) if p != player for card in hole]
        require_distinct([*self.own_cards, *others, *self.board])
        if not {*self.holes[player]} <= {*self.own_cards}:
            raise InvalidInput(f"{self.players[player]} shows other cards than yours")
        holes = tuple(self.own_cards if p == player else hole for p, hole in enumerate(self.holes))
        return replace(self, holes=holes, hero=player, own_cards=(), own_identity=self.identity)

    def moved_to(self, time: int | None) -> "RecordedHand":
        """At another time, with the same identity."""
        return self if time == self.time else replace(self, time=time, identity_time=self.time)

    def in_units(self, chips: float) -> float:
        is_number = isinstance(chips, Real) and not isinstance(chips, bool)
        if not (is_number and abs(chips) <= MAX_SEATS * MAX_CHIPS):
            raise InvalidInput(f"{shown(chips)} is not a number of chips")
        return in_units(chips, self.chips_per_unit)

    def spell(self, action: Action) -> str:
        """As in PHH, in the file's units."""
        return f"cbr {self.in_units(action.to)}" if action.kind == "cbr" else action.kind


class BadHand(NamedTuple):
    """A hand, or a whole file, that could not be read."""

    id: str
    error: str
    file: str = ""
    """Its name, where several files are read together."""

    @property
    def place(self) -> str:
        return self.id if self.file in ("", self.id) else f"{self.file}: {self.id}"


class OtherFile(BadHand):
    """A file that is no hand history. In a folder or a zip it is only counted."""

    __slots__ = ()


class Summary(OtherFile):
    """A room's file on a tournament or a session. It is only counted wherever it is not alone."""

    __slots__ = ()


class OtherGame(BadHand):
    """A hand of a game that is not Hold'em."""

    __slots__ = ()


def bad_hand(hand_id: str, error: InvalidInput) -> BadHand:
    """A cause quotes the file, where a line may be of any length."""
    return BadHand(_clipped(hand_id), _clipped(str(error)))


def _clipped(text: str) -> str:
    start, end = text[:_KEPT_AT_EACH_END], text[-_KEPT_AT_EACH_END:]
    return min(text, f"{start} ... {end}", key=len)


def require_hand_length(characters: int) -> None:
    if characters > MAX_HAND_LENGTH:
        raise InvalidInput(f"a hand may have at most {MAX_HAND_LENGTH:,} characters")


def in_units(chips: float, chips_per_unit: int) -> float:
    return chips // chips_per_unit if chips % chips_per_unit == 0 else chips / chips_per_unit
