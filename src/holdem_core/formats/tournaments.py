"""What an event's name tells: whether it is a tournament, and its number, buy-in and level."""

import re
from hashlib import sha256

from holdem_core.formats.amounts import CURRENCY_SIGNS

_CASH = re.compile(r"\b(?:cash|ring)\b", re.IGNORECASE)
_SURE = re.compile(r"\bTournament #|\bLevel ?(?:[0-9]+|[IVXLC]+)$")
_LIKELY = re.compile(
    r"\b(?:tournament|tourney|championship|main event|event #?[0-9]+|final table|freeroll|freezeout"
    r"|satellite|(?:sit|spin) ?(?:&|and|'?n'?) ?go|mtt|sng|wsop|wpt|ept|world series)\b",
    re.IGNORECASE,
)
_LEVEL = re.compile(r"(?: - )?\bLevel ?([0-9]{1,4}|[IVXLC]{1,12})$")
_NUMBER = re.compile(r"Tournament (?:\([^()]{0,80}\) )?#([0-9]{1,18})\b", re.IGNORECASE)
_SIGN = f"[{''.join(CURRENCY_SIGNS.values())}]"
_PRICE = r"(?:[0-9]{1,3}(?:,[0-9]{3}){1,3}|[0-9]{1,12})(?:\.[0-9]{1,2})?(?![0-9]|[.,][0-9])"
_ITEMISED = re.compile(
    rf"(?<![0-9.,]){_SIGN}?{_PRICE}(?: ?\+ ?{_SIGN}?{_PRICE}){{1,2}}(?P<code> (?:[A-Z]{{3}}|SC)$)?"
)
# A guarantee is a prize, and no price.
_LUMP_SUM = re.compile(rf"{_SIGN}{_PRICE}(?![km]\b| ?(?:gtd|guaranteed))", re.IGNORECASE)
_NUMERALS = {"C": 100, "XC": 90, "L": 50, "XL": 40, "X": 10, "IX": 9, "V": 5, "IV": 4, "I": 1}
_HIGHEST_NUMERAL = 399
_DERIVED_NUMBERS = 10**10


def names_tournament(event: str) -> bool:
    """PHH gives cash games an event too."""
    return bool(_SURE.search(event) or (_LIKELY.search(event) and not _CASH.search(event)))


def split_level(event: str) -> tuple[str, int | None]:
    found = _LEVEL.search(event)
    if not found:
        return event, None
    if found[1].isdecimal():
        return event[: found.start()], int(found[1])
    numerals = re.findall("XC|XL|IX|IV|.", found[1])
    return event[: found.start()], sum(_NUMERALS[numeral] for numeral in numerals)


def with_level(event: str, level: int) -> str:
    if _LEVEL.search(event):
        return event
    return f"{event} - Level {level}" if event else f"Level {level}"


def spell_level(level: int) -> str:
    """In Roman numerals, as PokerStars does."""
    if level > _HIGHEST_NUMERAL:
        return str(level)
    spelt = ""
    for numeral, value in _NUMERALS.items():
        count, level = divmod(level, value)
        spelt += numeral * count
    return spelt


def tournament_number(name: str) -> int:
    """The room's own, or else one that all hands of this tournament share."""
    if found := _NUMBER.search(name):
        return int(found[1])
    return int(sha256(ascii(name).encode()).hexdigest(), 16) % _DERIVED_NUMBERS


def spell_buy_in(name: str) -> str:
    """As PokerStars does: prize money, any bounty and the fee. Its headings must have one."""
    found = _ITEMISED.search(name) or _LUMP_SUM.search(name)
    if not found:
        return "Freeroll"
    code = found.groupdict().get("code") or ""
    prices = re.sub("[, ]", "", found[0].removesuffix(code))
    currency = next((code for code, sign in CURRENCY_SIGNS.items() if sign in prices), "")
    if "+" not in prices:
        prices += f"+{CURRENCY_SIGNS[currency]}0"
    return f"{prices}{code or f' {currency}'}".rstrip()
