"""A sentence as typed parts. The page shows each part its own way, and never reads the text."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from holdem_core.coach import phrases
from holdem_core.protocol.records import Card

Concept = phrases.Concept
Lesson = phrases.Lesson
"""The last part of a lesson's address, `#/learn/LESSON`."""


class TextPart(TypedDict):
    kind: Literal["text"]
    text: str


class TermPart(TypedDict):
    """Words that the glossary explains."""

    kind: Literal["term"]
    concept: Concept
    text: str


class AmountPart(TypedDict):
    """The size of a bet, to be shown in the player's units."""

    kind: Literal["amount"]
    chips: int


class BigBlindsPart(TypedDict):
    """An estimate, such as a loss. It is rounded, and stays in big blinds."""

    kind: Literal["big-blinds"]
    number: float


class PlayerPart(TypedDict):
    """Someone at the table, to be called by name."""

    kind: Literal["player"]
    player: int


class CardPart(TypedDict):
    kind: Literal["card"]
    card: Card


SentencePart = TextPart | TermPart | AmountPart | BigBlindsPart | PlayerPart | CardPart
Sentence = Sequence[SentencePart]
