"""Words that carry their claims with them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from holdem_core.coach.phrases import Concept, Lesson, Part, Phrase, Term
from holdem_core.coach.reasons.claims import Claim, Figure

_JARGON: dict[Concept, str] = {
    "equity": "equity",
    "price": "price",
    "outs": "outs",
    "range": "range",
    "kicker": "kickers?",
    "backdoor": "backdoor",
    "gutshot": "gutshots?",
    "semi-bluff": "semi-bluff",
    "bluff-catcher": "bluff-catcher",
    "blocker": "blocks",
    "domination": "dominate[sd]?",
    "implied odds": "implied odds",
    "realisation": "realise",
    "showdown value": "showdown value",
    "position": "(?:in|out of) position",
    "limp": "limp(?:ers?)?",
    "nuts": "nut",
    "air": "air",
}
_CONCEPTS = list(_JARGON)
_ANY_JARGON = re.compile(
    rf"\b(?:{'|'.join(f'({one})' for one in _JARGON.values())})\b", re.IGNORECASE
)


class Words(NamedTuple):
    phrase: Phrase
    claims: tuple[Claim, ...] = ()


class Point(NamedTuple):
    """One argument for an action over another."""

    name: str
    lesson: Lesson
    words: Words


def say(template: str, *fillings: Words | Figure | Phrase | Part) -> Words:
    """Fills each `{}` in turn."""
    first, *texts = template.split("{}")
    pieces: list[Phrase | Part] = [first]
    claims: list[Claim] = []
    for filling, text in zip(fillings, texts, strict=True):
        if isinstance(filling, Figure):
            pieces += _percent(filling), text
            claims.append(filling)
        elif isinstance(filling, Words):
            pieces += filling.phrase, text
            claims += filling.claims
        else:
            pieces += filling, text
    return Words(Phrase(*pieces), tuple(claims))


def claim(text: str, *claims: Claim) -> Words:
    return Words(Phrase(text), claims)


def aside(template: str, words: Words | None) -> Words:
    """Nothing, unless there are words to fill it."""
    return say(template, words) if words else say("")


def scant(equity: Figure) -> Words:
    return say("only {} equity", equity) if equity.percent else say("next to no equity")


def listed(names: Sequence[str]) -> str:
    return " and ".join(names)


def with_terms(phrase: Phrase) -> Phrase:
    """Marks the first use of each word that the glossary explains."""
    parts: list[Part] = []
    marked: set[Concept] = set()
    for part in phrase:
        if not isinstance(part, str):
            parts.append(part)
            continue
        done = 0
        for found in _ANY_JARGON.finditer(part):
            concept = _CONCEPTS[(found.lastindex or 0) - 1]
            if concept not in marked:
                marked.add(concept)
                parts += part[done : found.start()], Term(concept, found[0])
                done = found.end()
        parts.append(part[done:])
    return Phrase(*parts)


def _percent(figure: Figure) -> str:
    """As the page does, it never rounds a chance to certainty."""
    if figure.percent == 0 and figure.share > 0:
        return "under 1%"
    return "over 99%" if figure.percent == 100 and figure.share < 1 else f"{figure.percent}%"
