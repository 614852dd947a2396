"""Words as typed parts, so that a page can show each part its own way without reading English."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from holdem_core.cards.card import Card

Concept = Literal[
    "equity", "price", "outs", "range", "kicker", "backdoor", "gutshot", "nuts", "position", "limp",
    "semi-bluff", "bluff-catcher", "blocker", "domination", "implied odds", "realisation",
    "showdown value", "air",
]  # fmt: skip
Lesson = Literal[
    "actions", "positions", "odds", "starting-hands", "value-and-bluffs", "sizing", "boards",
    "bluff-catching", "implied-odds", "styles", "prizes",
]  # fmt: skip


class Term(NamedTuple):
    """Words that a glossary explains."""

    concept: Concept
    text: str

    def __str__(self) -> str:
        return self.text


class BigBlinds(NamedTuple):
    """An estimate, such as a loss, which is always told in big blinds."""

    number: float

    def __str__(self) -> str:
        return f"{self.number:,.2f}".rstrip("0").removesuffix(".") + " bb"


class Amount(NamedTuple):
    """The size of a bet."""

    chips: int
    big_blind: int

    def __str__(self) -> str:
        return str(in_big_blinds(self.chips, self.big_blind))


class Player(NamedTuple):
    """Someone at the table. Plain text calls them by their position."""

    player: int
    position: str

    def __str__(self) -> str:
        return self.position


Part = str | Term | BigBlinds | Amount | Player | Card
EQUITY, PRICE = Term("equity", "equity"), Term("price", "price")


class Phrase:
    """Parts in the order in which they are read. `str` gives the plain text."""

    def __init__(self, *pieces: "Part | Phrase") -> None:
        self._parts: list[Part] = []
        for piece in pieces:
            for part in piece if isinstance(piece, Phrase) else (piece,):
                self._append(part)

    def __iter__(self) -> Iterator[Part]:
        return iter(self._parts)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and self._parts == other._parts

    def __hash__(self) -> int:
        return hash(tuple(self._parts))

    def __repr__(self) -> str:
        return f"Phrase{tuple(self._parts)}"

    def __str__(self) -> str:
        return "".join(map(str, self._parts))

    def capitalised(self) -> "Phrase":
        first, *rest = self._parts
        return Phrase(first[0].upper() + first[1:] if isinstance(first, str) else first, *rest)

    def _append(self, part: Part) -> None:
        if isinstance(part, str) and self._parts and isinstance(self._parts[-1], str):
            self._parts[-1] += part
        elif part != "":
            self._parts.append(part)


def in_big_blinds(chips: float, big_blind: int) -> BigBlinds:
    """Rounded to the digits that are worth telling, and never to nothing."""
    count = chips / big_blind
    digits = 0 if count >= 20 else 1 if count >= 0.095 else 2
    return BigBlinds(round(max(count, 0.01), digits))


def in_prize_points(points: float) -> str:
    """To two digits, or to the whole point."""
    told = f"{points:,.0f}" if points >= 10 else f"{max(points, 1e-4):.2g}"
    return f"{told} prize point{'s' * (told != '1')}"
