"""The coach's words as the protocol's typed parts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from holdem_core.cards.card import Card
from holdem_core.coach.phrases import Amount, BigBlinds, Part, Phrase, Player, Term

if TYPE_CHECKING:
    from holdem_core import protocol


def write_sentence(phrase: Phrase) -> protocol.Sentence:
    return [_write_part(part) for part in phrase]


def _write_part(part: Part) -> protocol.SentencePart:
    match part:
        case str():
            return {"kind": "text", "text": part}
        case Term(concept, text):
            return {"kind": "term", "concept": concept, "text": text}
        case Amount(chips):
            return {"kind": "amount", "chips": chips}
        case BigBlinds(number):
            return {"kind": "big-blinds", "number": number}
        case Player(player):
            return {"kind": "player", "player": player}
        case Card():
            return {"kind": "card", "card": str(part)}
