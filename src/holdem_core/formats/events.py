"""A hand as a card room tells it, before any of it is checked. Amounts are in the file's units."""

from decimal import Decimal
from typing import NamedTuple

from holdem_core.errors import InvalidInput
from holdem_core.rules.setup import Structure

RUNS = ("FIRST", "SECOND", "THIRD")
POSTS = ("ante", "small blind", "big blind", "late blind", "dead blind", "straddle", "all-in post")
BETTING = ("folds", "checks", "calls", "calls to", "bets", "raises", "adds")


class NotHoldem(InvalidInput):
    def __init__(self) -> None:
        super().__init__("the game is not Hold'em")


class Seat(NamedTuple):
    number: int
    name: str
    stack: Decimal
    is_away: bool = False


class Event(NamedTuple):
    """One of these kinds. Those that the table does not name only tell a player's cards.

    | `POSTS` | A late blind is live up to the big blind. An all-in post is whichever was due |
    | `calls`, `adds` | The amount is what goes in. `adds` may be a call, a bet or a raise |
    | `calls to`, `bets`, `raises` | It is all that the player has bet on this street |
    | `RUNS` | The cards are the whole of that board so far |
    | `deals` | They are only the new ones, and the amount is the board's size after them |
    | `dealt` | The cards of the history's owner |
    | `collected`, `cashed out`, `premium`, `compensation` | What a player is paid, or pays |
    | `cashed out to` | The amount is the stack that a cash-out leaves |
    | `lost` | A net loss. Whatever else the player put in, they won back |
    | `leaves` | The player paid an ante and got no cards, which is a fold when the turn comes |
    | `drop`, `fee` | What the room adds, and what it keeps. With no `fee` it keeps what is left |
    | `total`, `end` | The hand is over. A total is the pot before any fee |
    | `said` | The cards are the key of an exported hand |
    """

    kind: str
    name: str = ""
    amount: Decimal = Decimal()
    cards: str = ""
    line: str = ""
    fee: Decimal = Decimal()


class Heading(NamedTuple):
    structure: Structure
    stakes: tuple[Decimal, Decimal] | None
    """The blinds, or in fixed-limit the bets. None where only the posts tell them."""
    cap: Decimal | None
    currency: str
    event: str
    """Empty unless it is a tournament."""
    time: int | None
    identity_time: int | None


class ToldHand(NamedTuple):
    room: str
    number: str
    heading: Heading
    seats: list[Seat]
    """Clockwise from the button's left."""
    events: list[Event]
    pays_back_in_winnings: bool = False
    """Whether the room counts a bet that nobody called as part of what its maker collects."""
    may_omit_result: bool = False
    """Whether the rules pay a hand that stops after its play, as one posted on a forum does."""
    slack: int = 0
    """The chips by which the room's rounding may have moved an amount."""


def clockwise(seats: list[Seat], button: int | None, events: list[Event]) -> list[Seat]:
    """From the button's left. Where the blinds gainsay the button, or it is dead, from theirs."""
    if len({seat.name for seat in seats}) < len(seats):
        raise InvalidInput("two players have the same name")
    ordered = sorted(seats, key=lambda seat: (seat.number <= (button or 0), seat.number))
    names = [seat.name for seat in ordered]
    blinds = [names.index(e.name) for e in events if e.kind in ("small blind", "big blind")][:2]
    if blinds and (button is None or blinds[0] > blinds[-1] or ordered[blinds[0]].number == button):
        return ordered[blinds[0] :] + ordered[: blinds[0]]
    return ordered
