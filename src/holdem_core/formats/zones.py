"""Time zones by the names that histories use. They come from tzdata, so every system agrees."""

import re
from datetime import timedelta, timezone, tzinfo
from functools import cache
from pathlib import Path
from zoneinfo import ZoneInfo

import tzdata

_DATABASE = Path(tzdata.__file__).parent
# These name a region's clock all year round: PokerStars writes CET in summer too.
_REGIONS = {
    "ET": "America/New_York", "CT": "America/Chicago", "MT": "America/Denver",
    "PT": "America/Los_Angeles", "AKT": "America/Anchorage", "HT": "Pacific/Honolulu",
    "AT": "America/Halifax", "NT": "America/St_Johns", "BRT": "America/Sao_Paulo",
    "ART": "America/Argentina/Buenos_Aires", "MSK": "Europe/Moscow", "CCT": "Asia/Shanghai",
    "AET": "Australia/Sydney", "NZT": "Pacific/Auckland",
}  # fmt: skip
# Where two regions share an abbreviation, it is the one that card rooms mean by it.
_HOURS_AHEAD = {
    "EDT": -4, "CST": -6, "CDT": -5, "MDT": -6, "PST": -8, "PDT": -7, "AKST": -9, "AKDT": -8,
    "AST": -4, "ADT": -3, "NST": -3.5, "NDT": -2.5, "BST": 1, "WEST": 1, "CEST": 2, "EEST": 3,
    "SAST": 2, "IST": 5.5, "ICT": 7, "HKT": 8, "SGT": 8, "PHT": 8, "JST": 9, "KST": 9, "AWST": 8,
    "ACST": 9.5, "ACDT": 10.5, "AEST": 10, "AEDT": 11, "NZST": 12, "NZDT": 13, "Z": 0,
    "MEZ": 1, "MESZ": 2,
}  # fmt: skip
_OFFSET = re.compile(r"(?:UTC|GMT)? ?([-+])([01]?[0-9])(?::?([0-5][0-9]))?")


def find_zone(name: str) -> tzinfo | None:
    """By an IANA name, an abbreviation or an offset such as UTC+2, in any case."""
    name = name.strip().upper()
    if offset := _OFFSET.fullmatch(name):
        lead = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        return timezone(lead if offset[1] == "+" else -lead)
    if name in _HOURS_AHEAD:
        return timezone(timedelta(hours=_HOURS_AHEAD[name]))
    key = _REGIONS.get(name) or _keys().get(name.replace(" ", "_"))
    return load_zone(key) if key else None


@cache
def load_zone(key: str) -> ZoneInfo:
    with (_DATABASE / "zoneinfo" / key).open("rb") as file:
        return ZoneInfo.from_file(file, key)


@cache
def _keys() -> dict[str, str]:
    return {key.upper(): key for key in (_DATABASE / "zones").read_text("utf-8").split()}
