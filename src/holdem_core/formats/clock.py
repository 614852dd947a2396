"""Times in histories. The page has no time-zone database, so only UTC and US Eastern are known."""

from datetime import UTC, datetime, timedelta

EASTERN_NAMES = ("ET", "EST", "EDT", "US/Eastern", "America/New_York")
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_HOUR, _MILLISECOND = timedelta(hours=1), timedelta(milliseconds=1)
_STANDARD_LAG = 5 * _HOUR


def read_time(parts: list[int], *, is_eastern: bool) -> int | None:
    """Milliseconds since 1970, from the year down to the second. None if there is no such time."""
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
    return utc_clock(time) - _eastern_lag(utc_clock(time))


def _eastern_lag(moment: datetime) -> timedelta:
    """By the rule since 2007: summer is from March's second Sunday to November's first."""
    start = _sunday_from(datetime(moment.year, 3, 8, 7, tzinfo=UTC))
    end = _sunday_from(datetime(moment.year, 11, 1, 6, tzinfo=UTC))
    return _STANDARD_LAG - _HOUR if start <= moment < end else _STANDARD_LAG


def _sunday_from(day: datetime) -> datetime:
    return day + timedelta(days=7 - day.isoweekday())
