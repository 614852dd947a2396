"""The first line of a hand in PokerStars-style text."""

import re
from collections.abc import Iterator
from datetime import UTC
from decimal import Decimal

from holdem_core.errors import InvalidInput
from holdem_core.formats.amounts import CURRENCY_SIGNS, require_amount
from holdem_core.formats.clock import identity_time, read_time
from holdem_core.formats.events import Heading
from holdem_core.formats.zones import find_zone
from holdem_core.rules.setup import Structure

GAMES: dict[str, Structure] = {
    "No Limit": "no-limit",
    "Pot Limit": "pot-limit",
    "Limit": "fixed-limit",
}
_SIGN = f"[{''.join(CURRENCY_SIGNS.values())}₮₩₽₺₱]"
AMOUNT = _SIGN + r"?(?:[0-9]{1,3}(?:,[0-9]{3}){1,4}|[0-9]{1,15})(?:\.[0-9]{1,6})?"

# Any room's name may stand before the number, if the table's line follows as at PokerStars.
_HEADING = re.compile(
    r"(?:Poker(?:Stars(?: [A-Za-z]{1,9}){0,2})? (?:Hand|Game) #"
    r"|(?:Hand|Game|HAND|GAME) #(?=.{0,440}\n\s{0,9}Table .{0,200}Seat #[0-9]{1,2} is the button))"
    r"(?P<number>[\w-]{1,40}):(?=.{0,200}[0-9] ?/ ?.?[0-9])(?P<rest>.{0,400})"
)
_HOLDEM = re.compile(rf"(?<!6\+ )Hold.?em +({'|'.join(GAMES)})")
# Tried second, because a tournament's name may hold such words too.
_HOLDEM_REWORDED = re.compile(
    r"\b(?:(no|pot|fixed)[ -])?limit (?:texas )?hold.?em"
    r"|\bhold.?em[ (]+(?:(no|pot|fixed)[ -])?limit"
    r"|\b(?:(n)|(p)|f)l(?:he?| (?:texas )?hold.?em)\b",
    re.IGNORECASE,
)
_STRUCTURES: dict[str, Structure] = {"n": "no-limit", "p": "pot-limit"}
_HOLDEM_OFFSHOOT = re.compile(r"(?:Split|Showtime|Swap) Hold.?em")
_OTHER_GAME = re.compile(r"Omaha|PLO|Stud|Razz|Draw|Badugi|Courchevel|Fusion|6\+|Short ?Deck")
_STAKES = re.compile(rf"[( ]({AMOUNT}) ?/ ?({AMOUNT})(?![0-9/])(?: - ({AMOUNT}) Cap)?")
_LEVEL = re.compile(r"Level ?\w+", re.IGNORECASE)
_TIME = re.compile(r"([0-9]{4})/([0-9]{1,2})/([0-9]{1,2})[ -]+([0-9]{1,2}):([0-9]{2}):?([0-9]{2})?")
_ZONE = re.compile(r"[ (]*([\w/+:-]+)")
_LONGEST_CHAT = 300


def headings(text: str) -> Iterator[re.Match[str]]:
    """In files joined end to end, a heading need not start its line. One in the chat is none."""
    for found in _HEADING.finditer(text):
        before = text[max(found.start() - _LONGEST_CHAT, 0) : found.start()]
        if ' said, "' not in before.rpartition("\n")[2]:
            yield found


def is_other_game(line: str) -> bool:
    is_named_otherwise = not _HOLDEM.search(line) and _OTHER_GAME.search(line)
    return bool(is_named_otherwise or _HOLDEM_OFFSHOOT.search(line))


def read_heading(line: str) -> Heading:
    game = _HOLDEM.search(line) or _HOLDEM_REWORDED.search(line)
    stakes = game and _STAKES.search(line, game.end())
    if not (game and stakes):
        raise InvalidInput("the first line must name the game and the stakes")
    signs = [
        code for code, sign in CURRENCY_SIGNS.items() if sign in stakes[0] or f" {code})" in line
    ]
    event, level = line[: game.start()].strip(), _LEVEL.search(line, game.end())
    return Heading(
        _STRUCTURES.get("".join(game.groups(""))[:1].lower(), "fixed-limit"),
        (read_amount(stakes[1]), read_amount(stakes[2])),
        read_amount(stakes[3]) if stakes[3] else None,
        signs[0] if signs else "",
        event + (f" - {level[0]}" if level else "") if "tournament" in event.lower() else "",
        _read_time(line),
        _identity_time(line),
    )


def read_amount(text: str) -> Decimal:
    return require_amount("an amount", Decimal(re.sub(f"{_SIGN}|,", "", text)))


def _read_time(line: str) -> int | None:
    """PokerStars gives local time and then Eastern. GGPoker names no zone, and is taken as UTC."""
    clocks = [(_parts(found), _ZONE.match(line, found.end())) for found in _TIME.finditer(line)]
    named = [(parts, name[1]) for parts, name in clocks if name]
    named.sort(key=lambda clock: (clock[1] != "UTC", clock[1] != "ET"))
    readings = [(parts, zone) for parts, name in named if (zone := find_zone(name))]
    return read_time(readings or [(clocks[0][0], UTC)]) if clocks else None


def _identity_time(line: str) -> int | None:
    zones = {
        line[found.end() :].strip(" (")[:3].strip(" ])"): found for found in _TIME.finditer(line)
    }
    zone = next((zone for zone in ("UTC", "ET", *zones) if zone in zones), None)
    return None if zone is None else identity_time(_parts(zones[zone]), is_eastern=zone == "ET")


def _parts(clock: re.Match[str]) -> list[int]:
    return [int(part or 0) for part in clock.groups()]
