"""Sorts the lines of a text history into seats and events, by a room's own patterns."""

import re
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal

from holdem_core.errors import InvalidInput
from holdem_core.formats.events import Event, Seat
from holdem_core.formats.rooms.words import read_amount

CARDS = r"(?P<cards>\[[^\]]{0,30}\](?: ?\[[^\]]{0,30}\]){0,2})"
HOLE = r"\[(?P<cards>[^\]]{0,30})\]"
_BUTTON = re.compile(r"Seat #?([0-9]{1,2}) is the button")
_BOARD_SIZES = {"flop": 3, "turn": 4, "river": 5}
_LONGEST_LINE = 500
# With one character damaged, a post still has one of these words. Chat has a colon.
_POSTING = re.compile(
    r"(?!The |Uncalled)[^:]* (?:posts|small(?:.blind)?|blind)\b[^:]*"
    r"[ (]\S{0,3}[0-9]\S{0,30}(?: [A-Z]{3}\S{0,3})?|[^:]* a dead bet.{0,9}"
)


class Grammar:
    """Each pattern gives the kind of event. Its groups may be `amount`, `cards` and `street`.

    A pattern with `{}` is about a player, and only the names of the seats are tried there. So no
    name is ever taken for a part of the grammar.
    """

    def __init__(self, patterns: Mapping[str, str], verbs: str) -> None:
        """`verbs` matches the start of an action after a name, even of one that cannot be read."""
        self._verbs = re.compile(verbs)
        self._about_players: dict[str, list[tuple[re.Pattern[str], str]]] = {}
        self._others = []
        for pattern, kind in patterns.items():
            before, has_name, after = pattern.partition("{}")
            if has_name:
                self._about_players.setdefault(before, []).append((re.compile(after), kind))
            else:
                self._others.append((re.compile(pattern), kind))

    def events(self, lines: Iterable[str], seats: list[Seat]) -> list[Event]:
        """Lines that move no chips or cards, such as chat, are left out."""
        names = sorted((seat.name for seat in seats), key=len, reverse=True)
        found = (self._event(line, names) for line in lines if len(line) <= _LONGEST_LINE)
        return [event for event in found if event and event.kind]

    def _event(self, line: str, names: list[str]) -> Event | None:
        is_garbled = False
        for before, patterns in self._about_players.items():
            for name in names if line.startswith(before) else ():
                if not line.startswith(name, len(before)):
                    continue
                for pattern, kind in patterns:
                    if found := pattern.fullmatch(line, len(before) + len(name)):
                        return _event_of(found, kind, name)
                is_garbled |= bool(self._verbs.match(line, len(before) + len(name)))
        for pattern, kind in self._others:
            if found := pattern.fullmatch(line):
                return _event_of(found, kind, "")
        if is_garbled or _POSTING.fullmatch(line):
            raise InvalidInput(f"'{line}' cannot be read as an action")
        if ":" not in line and self._is_of_a_stranger(line):
            raise InvalidInput(f"'{line}' is of a player who has no seat")
        return None

    def _is_of_a_stranger(self, line: str) -> bool:
        verb = self._verbs.search(line)
        return verb is not None and any(
            pattern.fullmatch(line, verb.start())
            for before, patterns in self._about_players.items()
            if line.startswith(before)
            for pattern, _ in patterns
        )


def _event_of(found: re.Match[str], kind: str, name: str) -> Event:
    parts = found.groupdict()
    amount = sum([read_amount(parts[x]) for x in ("amount", "more") if parts.get(x)], Decimal())
    if street := parts.get("street"):
        amount = Decimal(_BOARD_SIZES[street.lower()])
    cards = (parts.get("cards") or "").replace("[", " ").replace("]", " ").strip()
    return Event(kind, name, amount, cards, found.string)


def read_seats(lines: Iterable[str], pattern: re.Pattern[str]) -> list[Seat]:
    """The pattern's groups are the seat's number, the name and the stack. Empty stacks sit out."""
    seats = [
        Seat(int(found[1]), found[2], read_amount(found[3])) for found in matches(pattern, lines)
    ]
    if not seats:
        raise InvalidInput("it lists no seats")
    return [seat for seat in seats if seat.stack]


def matches(pattern: re.Pattern[str], lines: Iterable[str]) -> Iterator[re.Match[str]]:
    return filter(None, (pattern.fullmatch(line) for line in lines if len(line) <= _LONGEST_LINE))


def read_button(lines: list[str]) -> int | None:
    found = _BUTTON.search("\n".join(lines[:4]))
    return int(found[1]) if found else None


def parted(lines: list[str], mark: str) -> tuple[list[str], list[str]]:
    """Those before the first that starts with the mark, and the rest."""
    at = next((at for at, line in enumerate(lines) if line.startswith(mark)), len(lines))
    return lines[:at], lines[at:]
