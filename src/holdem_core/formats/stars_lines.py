"""Sorts the lines of a PokerStars or GGPoker hand into seats and events."""

import re
from collections.abc import Iterator
from decimal import Decimal

from holdem_core.errors import InvalidInput
from holdem_core.formats.events import RUNS, Event, Seat
from holdem_core.formats.recorded import KEY_PATTERN
from holdem_core.formats.stars_heading import AMOUNT, read_amount
from holdem_core.rules.setup import MAX_SEATS

_POSTS = ("ante", "small blind", "big blind", "small & big blinds", "missed blind", "straddle")
KEY_REMARK = "Holdem hand"
_AMOUNT = f"(?P<amount>{AMOUNT})"
_CARDS = r"(?P<cards>\[[^\]]{0,30}\](?: \[[^\]]{0,30}\]){0,2})"
_WORDS = r"[\w -]{0,30}"
_TO_THE_END = r"(?: and (?:is all-in|has reached the .{0,30}cap))?"

_BUTTON = re.compile(r"Seat #([0-9]{1,2}) is the button")
_SEAT = re.compile(
    rf"Seat ([0-9]{{1,2}}): (.+) \(({AMOUNT}) in chips(?:, [^()]{{0,40}})?\)"
    r"(?: \[hero\])?( is sitting out| out of hand.{0,80})?",
    re.IGNORECASE,
)
# What may follow a player's name. `kind` names the event.
_EVENT_PATTERNS = [
    re.compile(pattern)
    for pattern in (
        rf": (?P<kind>folds|checks|mucks)(?: hand)?(?: {_CARDS})?",
        rf": (?P<kind>calls|bets|raises)(?: {AMOUNT} to)? {_AMOUNT}{_TO_THE_END}",
        rf": (?P<kind>Bet|Raise) & Muck(?: {AMOUNT} to)? {_AMOUNT}{_TO_THE_END}",
        rf": (?:Bet|Raise) & Muck (?P<kind>folds)(?: {_CARDS})?",
        rf": (?:posts )?(?:the )?(?P<kind>{'|'.join(_POSTS)}) {_AMOUNT}{_TO_THE_END}",
        rf" (?P<kind>collected) {_AMOUNT} from (?:main |side )?pot(?:-[0-9])?",
        rf": (?P<kind>shows) {_CARDS}(?: \(.*\))?",
        rf" (?P<kind>cashed out) the hand for {_AMOUNT}(?: \| Cash Out Fee (?P<fee>{AMOUNT}))?",
        rf": (?P<kind>Receives Cashout|Pays Cashout Risk) \({_AMOUNT}\)",
        rf": (?i:pays? {_WORDS}(?P<kind>premium){_WORDS}) \({_AMOUNT}\)",
        rf": (?i:(?:get|receive)s? {_WORDS}(?P<kind>compensation){_WORDS}) \({_AMOUNT}\)",
        rf' (?P<kind>said), "{KEY_REMARK} (?P<cards>{KEY_PATTERN})"',
    )
]
_SYNONYMS = {
    "Bet": "bets",
    "Raise": "raises",
    "Premium": "premium",
    "Compensation": "compensation",
    "small & big blinds": "late blind",
    "missed blind": "dead blind",
}
_GARBLED_ACTION = re.compile(r": (?:folds|checks|calls|bets|raises|posts|\w+ & Muck)\b")
_DROP = re.compile(rf"(?:Cash Drop to Pot ?: total|STP added:) {_AMOUNT}", re.IGNORECASE)
_UNSEATED_ACTION = re.compile(r".{1,60}: (?:folds|checks|(?:calls|bets|raises|posts) .{1,40})")
_DEALT = re.compile(rf"Dealt to (?P<name>.+) {_CARDS}")
_STREET = re.compile(rf"\*\*\* (?:(?P<kind>{'|'.join(RUNS)}) )?(?:FLOP|TURN|RIVER) \*\*\* {_CARDS}")
_TOTAL = re.compile(rf"Total pot:? {_AMOUNT}(?![0-9,])", re.IGNORECASE)
_FEE = re.compile(rf"\| (?!Main pot|Side pot|STP)[A-Za-z ]{{1,20}}:? ({AMOUNT})")
_MOST_FEES = 10
_SEEN = re.compile(rf"(?: \([a-z ]+\))* (?:showed|mucked) {_CARDS}")


def read_seats(lines: list[str]) -> list[Seat]:
    """Clockwise from the button's left."""
    button = _BUTTON.search(lines[0]) if lines else None
    if not button:
        raise InvalidInput("the second line must say which seat is the button")
    seats = []
    for line in lines[1 : 2 + MAX_SEATS]:
        if found := _SEAT.fullmatch(line):
            seats.append(Seat(int(found[1]), found[2], read_amount(found[3]), bool(found[4])))
        elif re.match(r"Seat [0-9]+: .* in [Cc]hips\)?$", line):
            raise InvalidInput(f"'{line}' cannot be read as a seat")
    if len({seat.name for seat in seats}) < len(seats):
        raise InvalidInput("two players have the same name")
    return sorted(seats, key=lambda seat: (seat.number <= int(button[1]), seat.number))


def read_events(lines: list[str], seats: list[Seat]) -> Iterator[Event]:
    """Lines that move no chips or cards, such as chat, are left out."""
    names = sorted((seat.name for seat in seats), key=len, reverse=True)
    end = lines.index("*** SUMMARY ***") if "*** SUMMARY ***" in lines else len(lines)
    for line in lines[:end]:
        if event := _read_event(line, names):
            yield event
    yield from _read_summary(lines[end:], seats)


def _read_event(line: str, names: list[str]) -> Event | None:
    """Names are known from the seats, so none is ever taken for a part of the grammar."""
    speakers = [name for name in names if line.startswith(name)]
    for name in speakers:
        for pattern in _EVENT_PATTERNS:
            if found := pattern.fullmatch(line, len(name)):
                return _event(found, line, name)
    if found := _STREET.fullmatch(line):
        return _event(found, line, kind=RUNS[0])
    if (found := _DEALT.fullmatch(line)) and found["name"] in names:
        return _event(found, line, found["name"], "dealt")
    if speakers and _GARBLED_ACTION.match(line, len(speakers[0])):
        raise InvalidInput(f"'{line}' cannot be read as an action")
    is_aside = ' said, "' in line or line.startswith(("Uncalled bet", "Dealt to"))
    if not (speakers or is_aside) and _UNSEATED_ACTION.fullmatch(line):
        raise InvalidInput(f"'{line}' is by a player who has no seat")
    if found := _DROP.fullmatch(line):
        return _event(found, line, kind="drop")
    return None


def _read_summary(lines: list[str], seats: list[Seat]) -> Iterator[Event]:
    if "*** HOLE CARDS ***" in lines:
        raise InvalidInput("it runs into another hand, whose first line is missing")
    totals = [(found, line) for line in lines if (found := _TOTAL.match(line))]
    if lines and not totals:
        raise InvalidInput("the summary does not give the total pot")
    for found, line in totals[:1]:
        yield _event(found, line, kind="total")
        for fee in _FEE.findall(line)[:_MOST_FEES] or ["0"]:
            yield Event("fee", "", read_amount(fee), "", line)
    for seat in seats:
        label = f"Seat {seat.number}: {seat.name}"
        for line in lines:
            if line.startswith(label) and (seen := _SEEN.match(line, len(label))):
                yield _event(seen, line, seat.name, "seen")


def _event(found: re.Match[str], line: str, name: str = "", kind: str = "") -> Event:
    parts = found.groupdict()
    amount = read_amount(parts["amount"]) if "amount" in parts else Decimal()
    cards = (parts.get("cards") or "").replace("[", "").replace("]", "")
    fee = read_amount(parts["fee"]) if parts.get("fee") else Decimal()
    kind = parts.get("kind") or kind
    return Event(_SYNONYMS.get(kind, kind), name, amount, cards, line, fee)
