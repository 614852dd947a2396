"""Amounts, clocks and games, as rooms in many countries write them."""

import re
from datetime import UTC
from decimal import Decimal

from holdem_core.errors import InvalidInput
from holdem_core.formats.amounts import CURRENCY_SIGNS, require_amount
from holdem_core.formats.clock import identity_time, read_time
from holdem_core.formats.events import Heading, NotHoldem
from holdem_core.formats.tournaments import with_level
from holdem_core.formats.zones import find_zone
from holdem_core.rules.setup import Structure

NUMBER = r"[0-9](?:[0-9.,]{0,24}[0-9])?"
AMOUNT = rf"(?P<amount>[^\w\s]?{NUMBER}[^\w\s.,]?)"
"""With no space in it, and perhaps a currency's sign."""

# A lone letter is no currency: it is a damaged digit, or stands for thousands. The two
# odd spellings are those of € and £ in a line that is no longer valid UTF-8.
_SIGN = r"(?:[^\w\s.,\x00-\x1f-]|â\u201a¬|Â£|[A-Za-z]{1,2}\$|[^\W\d]{2,8})?"
_FIGURES = re.compile(rf"\s*{_SIGN}\s?([0-9][0-9.,'\s]{{0,30}}?)\.?{_SIGN}(?:\s[^\W\d]{{2,8}})?\s*")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}(?:([.,])[0-9]{3})(?:\1[0-9]{3})*")
_DECIMAL = re.compile(r"([0-9]+|[1-9][0-9]{0,2}(?:[.,][0-9]{3})+)(?:[.,]([0-9]+))?")

_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec"
_YEAR = r"(?P<year>\d{4})"
_TIME = r"(?P<hour>\d\d?):(?P<minute>\d\d?):(?P<second>\d\d?)"
_ZONE = r"(?:\.\d+)? ?(?P<zone>[A-Z]{1,5}\b|[-+]\d\d:?\d\d)?"
_CLOCKS = [
    re.compile(pattern, re.ASCII)
    for pattern in (
        rf"{_YEAR}[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)[ T]{_TIME}{_ZONE}",
        rf"(?P<day>\d\d)[-./ ](?P<month>\d\d|[A-Za-z]{{3}})[-./ ]{_YEAR} {_TIME}{_ZONE}",
        rf"(?P<month>[A-Z][a-z]{{2}})[a-z]{{0,6}} (?P<day>\d\d?),? {_TIME}{_ZONE} {_YEAR}",
    )
]
_HOLDEM = re.compile(r"hold ?.?em", re.IGNORECASE)
_OTHER_GAME = re.compile(
    r"6\+|six plus|short ?deck|pineapple|omaha|\bPLO|stud|razz|draw|badugi|courchevel|horse|irish"
    r"|soko|chinese|[4-7][ -]card|mixed",
    re.IGNORECASE,
)
_STRUCTURES: dict[Structure, re.Pattern[str]] = {
    "no-limit": re.compile(r"(?i:no[ -]?limit)|\b(?:NL|SL)\b"),
    "pot-limit": re.compile(r"(?i:pot[ -]?limit)|\b(?:PL|LP)\b"),
    "fixed-limit": re.compile(r"(?i:limit)|\bF?L\b"),
}
_PLAY_MONEY = re.compile(r"\((?:Practice Play|Play Money)\)", re.IGNORECASE)


def read_amount(text: str) -> Decimal:
    """A mark before each three digits groups them, as in 1.200. A last one is the decimal mark."""
    found = _FIGURES.fullmatch(text)
    figures = re.sub(r"['\s]", "", found[1]) if found else ""
    if _GROUPED.fullmatch(figures):
        whole, fraction = figures, ""
    elif parts := _DECIMAL.fullmatch(figures):
        whole, fraction = parts.groups("")
    else:
        raise InvalidInput(f"'{text}' cannot be read as an amount")
    digits = whole.replace(",", "").replace(".", "")
    return require_amount("an amount", Decimal(f"{digits}.{fraction.rstrip('0')}"))


def structure_of(game: str) -> Structure:
    """From the words that name the game, and nothing else, since a table's name may hold any."""
    if _OTHER_GAME.search(game):
        raise NotHoldem
    if not _HOLDEM.search(game):
        raise InvalidInput(f"the game '{game.strip()}' is not known")
    return next((name for name, sign in _STRUCTURES.items() if sign.search(game)), "no-limit")


def currency_in(text: str) -> str:
    if _PLAY_MONEY.search(text):
        return ""
    return next((code for code, sign in CURRENCY_SIGNS.items() if sign in text), "")


def tournament(number: str, name: str = "", level: str | None = None) -> str:
    title = ", ".join(filter(None, [f"Tournament #{number}".removesuffix(" #"), name.strip()]))
    return with_level(title, int(level)) if level else title


def heading_of(
    structure: Structure,
    clock: str,
    stakes: tuple[str, str] | None = None,
    currency: str = "",
    event: str = "",
) -> Heading:
    """A clock with no zone is taken as UTC. A tournament's chips have no currency."""
    time = as_written = None
    if found := next(filter(None, (pattern.search(clock) for pattern in _CLOCKS)), None):
        month = found["month"].lower()
        parts = [
            int(found["year"]),
            int(month) if month.isdigit() else _MONTHS.find(month) // 4 + 1,
        ]
        parts += map(int, found.group("day", "hour", "minute", "second"))
        time = read_time([(parts, find_zone(found["zone"] or "") or UTC)])
        as_written = identity_time(parts, is_eastern=False)
    blinds = stakes and (read_amount(stakes[0]), read_amount(stakes[1]))
    return Heading(structure, blinds, None, "" if event else currency, event, time, as_written)
