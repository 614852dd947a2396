"""Times in histories: from the clock on the wall to milliseconds since 1970, and back."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta, tzinfo

from holdem_core.formats.zones import load_zone

EASTERN_NAMES = ("ET", "EST", "EDT", "US/Eastern", "America/New_York")
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_HOUR, _MILLISECOND = timedelta(hours=1), timedelta(milliseconds=1)
_STANDARD_LAG = 5 * _HOUR

Reading = tuple[list[int], tzinfo]
"""What a clock showed, from the year down to the second, and its zone."""


def read_time(readings: Sequence[Reading]) -> int | None:
    """By the first clock. Where it shows an hour twice, as summer ends, the others tell which."""
    first, *others = (_times_of(*reading) for reading in readings)
    agreed = [time for time in first if any(time in times for times in others)]
    return next(iter(agreed or first), None)


def identity_time(parts: list[int], *, is_eastern: bool) -> int | None:
    """The time in a hand's identity, which no change to a zone's rules may move.

    It takes a clock as UTC, or as US Eastern by the summer-time rule of 2007.
    """
    year, month, day, hour, minute, second = parts
    try:
        moment = datetime(year, month, day, hour, minute, second, tzinfo=UTC)
        if is_eastern:
            moment += _eastern_lag(moment + _STANDARD_LAG - _HOUR)
    except (ValueError, OverflowError):
        return None
    return (moment - _EPOCH) // _MILLISECOND if moment > _EPOCH else None


def utc_clock(time: int) -> datetime:
    return _EPOCH + time * _MILLISECOND


def eastern_clock(time: int) -> datetime:
    return utc_clock(time).astimezone(load_zone("America/New_York"))


def _times_of(parts: list[int], zone: tzinfo) -> list[int]:
    """Empty if there is no such time. An export dates a hand with no time at the epoch."""
    year, month, day, hour, minute, second = parts
    try:
        shown = datetime(year, month, day, hour, minute, second, tzinfo=zone)
        moments = [shown.replace(fold=fold).astimezone(UTC) for fold in (0, 1)]
    except (ValueError, OverflowError):
        return []
    return [(moment - _EPOCH) // _MILLISECOND for moment in moments if moment > _EPOCH]


def _eastern_lag(moment: datetime) -> timedelta:
    """Summer is from March's second Sunday to November's first."""
    start = _sunday_from(datetime(moment.year, 3, 8, 7, tzinfo=UTC))
    end = _sunday_from(datetime(moment.year, 11, 1, 6, tzinfo=UTC))
    return _STANDARD_LAG - _HOUR if start <= moment < end else _STANDARD_LAG


def _sunday_from(day: datetime) -> datetime:
    return day + timedelta(days=7 - day.isoweekday())
