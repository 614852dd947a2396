"""The first line of a hand in PokerStars or GGPoker text."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from holdem_core.errors import InvalidInput
from holdem_core.formats.amounts import CURRENCY_SIGNS, require_amount
from holdem_core.formats.clock import read_time
from holdem_core.rules.setup import Structure

GAMES: dict[str, Structure] = {
    "No Limit": "no-limit",
    "Pot Limit": "pot-limit",
    "Limit": "fixed-limit",
}
# The page reads a sign that was saved as Windows-1252 as the replacement character.
_SIGN = f"[{''.join(CURRENCY_SIGNS.values())}\N{REPLACEMENT CHARACTER}]"
AMOUNT = _SIGN + r"?(?:[0-9]{1,3}(?:,[0-9]{3}){1,4}|[0-9]{1,15})(?:\.[0-9]{1,6})?"

_HEADING = re.compile(
    r"Poker(?:Stars(?: [A-Za-z]{1,9}){0,2})? (?:Hand|Game) #(?P<number>\w{1,40}):"
    r"(?=.{0,200}[0-9]/.?[0-9])(?P<rest>.{0,400})"
)
_HOLDEM = re.compile(rf"(?<!6\+ )Hold.?em +({'|'.join(GAMES)})")
_HOLDEM_OFFSHOOT = re.compile(r"(?:Split|Showtime|Swap) Hold.?em")
_OTHER_GAME = re.compile(r"Omaha|PLO|Stud|Razz|Draw|Badugi|Courchevel|Fusion|6\+|Short ?Deck")
_STAKES = re.compile(rf"[( ]({AMOUNT})/({AMOUNT})(?![0-9/])(?: - ({AMOUNT}) Cap)?")
_LEVEL = re.compile(r"Level ?\w+")
_TIME = re.compile(r"([0-9]{4})/([0-9]{1,2})/([0-9]{1,2})[ -]+([0-9]{1,2}):([0-9]{2}):?([0-9]{2})?")
_LONGEST_CHAT = 300


class Heading(NamedTuple):
    structure: Structure
    stakes: tuple[Decimal, Decimal]
    """The blinds, or in fixed-limit the bets."""
    cap: Decimal | None
    currency: str
    event: str
    time: int | None


def headings(text: str) -> Iterator[re.Match[str]]:
    """In files joined end to end, a heading need not start its line. One in the chat is none."""
    for found in _HEADING.finditer(text):
        before = text[max(found.start() - _LONGEST_CHAT, 0) : found.start()]
        if ' said, "' not in before.rpartition("\n")[2]:
            yield found


def is_other_game(line: str) -> bool:
    return bool((_HOLDEM_OFFSHOOT if _HOLDEM.search(line) else _OTHER_GAME).search(line))


def read_heading(line: str) -> Heading:
    game = _HOLDEM.search(line)
    stakes = game and _STAKES.search(line, game.end())
    if not (game and stakes):
        raise InvalidInput("the first line must name the game and the stakes")
    signs = [
        code for code, sign in CURRENCY_SIGNS.items() if sign in stakes[0] or f" {code})" in line
    ]
    event, level = line[: game.start()].strip(), _LEVEL.search(line, game.end())
    return Heading(
        GAMES[game[1]],
        (read_amount(stakes[1]), read_amount(stakes[2])),
        read_amount(stakes[3]) if stakes[3] else None,
        signs[0] if signs else "",
        event + (f" - {level[0]}" if level else "") if "Tournament" in event else "",
        _read_time(line),
    )


def read_amount(text: str) -> Decimal:
    return require_amount("an amount", Decimal(re.sub(f"{_SIGN}|,", "", text)))


def _read_time(line: str) -> int | None:
    """PokerStars gives local time and then Eastern. GGPoker names no zone."""
    zones = {
        line[found.end() :].strip(" (")[:3].strip(" ])"): found for found in _TIME.finditer(line)
    }
    zone = next((zone for zone in ("UTC", "ET", *zones) if zone in zones), None)
    if zone is None:
        return None
    return read_time([int(part or 0) for part in zones[zone].groups()], is_eastern=zone == "ET")
