"""Text in which each hand has a first line of its own. Several rooms may share one file."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from holdem_core.formats import stars, stars_heading
from holdem_core.formats.events import ToldHand
from holdem_core.formats.recorded import BadHand, RecordedHand, require_hand_length
from holdem_core.formats.rooms import ignition, ipoker_text, pacific, party, winamax, wpn
from holdem_core.formats.settlement import settle, settled_or_refused
from holdem_core.formats.unreadable import describe_foreign

Teller = Callable[[re.Match[str], list[str]], ToldHand]

# Each with words that its first lines all have, which are quicker to look for.
_ROOMS: tuple[tuple[str, Callable[[str], Iterable[re.Match[str]]], Teller], ...] = (
    ("#", stars_heading.headings, stars.tell),
    ("Hand History", pacific.HEADING.finditer, pacific.tell),
    ("Hand History", party.HEADING.finditer, party.tell),
    ("Winamax", winamax.HEADING.finditer, winamax.tell),
    ("Hand #", wpn.HEADING.finditer, wpn.tell),
    (" Version:", ipoker_text.HEADING.finditer, ipoker_text.tell),
    ("Game started", wpn.OLD_HEADING.finditer, wpn.tell_old),
    (" in chips)", ignition.HEADING.finditer, ignition.tell),
)
# A hand has this once. So a second is of a hand whose first line is damaged.
_SEATING = re.compile(
    r"is the button *\n+(?=Seat [0-9]|Total number)| : Set dealer"
    r"|DEALER(?:(?<=chips\) DEALER)|(?<=chips\)  DEALER))"
)
_UNHEADED = "a hand's first line is damaged or missing"


class _Start(NamedTuple):
    at: int
    first_line: re.Match[str]
    tell: Teller


def hand_starts(text: str) -> list[int]:
    return [start.at for start in _starts(text)]


def parse(text: str) -> Iterator[RecordedHand | BadHand]:
    starts = _starts(text)
    for _ in _SEATING.finditer(text, 0, starts[0].at):
        yield BadHand(f"before {starts[0].first_line['number']}", _UNHEADED)
    ends = [*(start.at for start in starts), len(text)]
    for (_, first_line, tell), (at, end) in zip(starts, pairwise(ends), strict=True):
        number, others = first_line["number"], list(_SEATING.finditer(text, at, end))[1:]
        body = text[first_line.end() : others[0].start() if others else end]
        hand = settled_or_refused(number, partial(_read, tell, first_line, body))
        # Some other rooms and languages head a hand as PokerStars does in English.
        yield (type(hand) is BadHand and describe_foreign(number, text[at:end])) or hand
        yield from [BadHand(f"after {number}", _UNHEADED)] * len(others)


def _read(tell: Teller, first_line: re.Match[str], body: str) -> RecordedHand:
    require_hand_length(len(first_line[0]) + len(body))
    return settle(tell(first_line, [line for line in map(str.strip, body.split("\n")) if line]))


def _starts(text: str) -> list[_Start]:
    found = [
        _Start(first_line.start(), first_line, tell)
        for words, first_lines, tell in _ROOMS
        if words in text
        for first_line in first_lines(text)
    ]
    starts: list[_Start] = []
    for start in sorted(found, key=lambda start: start.at):
        if not starts or start.at >= starts[-1].first_line.end():
            starts.append(start)
    return starts
