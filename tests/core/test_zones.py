from datetime import datetime

import pytest

from holdem_core.formats.export import export_hand
from holdem_core.formats.phh import parse_phh
from tests.core.test_room_quirks import read, text_of


def utc(text):
    return 1000 * datetime.fromisoformat(f"{text}Z").timestamp()


@pytest.mark.parametrize(
    ("zone", "time"),
    [
        ('time_zone = "America/Los_Angeles"', "2024-07-02T03:00"),
        ('time_zone = "asia/kathmandu"', "2024-07-01T14:15"),
        ('time_zone = "Australia/Sydney"', "2024-07-01T10:00"),
        ('time_zone = "Etc/GMT+3"', "2024-07-01T23:00"),
        ('time_zone = "UTC+5:30"', "2024-07-01T14:30"),
        ('time_zone_abbreviation = "PDT"', "2024-07-02T03:00"),
        ('time_zone_abbreviation = "EST"', "2024-07-02T01:00"),
        ('time_zone_abbreviation = "XYZ"', "2024-07-01T20:00"),
        ("", "2024-07-01T20:00"),
    ],
)
def test_a_zone_in_phh(zone, time):
    hand = read(text_of("zone.phh", 'time_zone = "America/Los_Angeles"', zone))
    assert hand.time == utc(time)
    assert [read(export_hand(hand, to)).time for to in ("phh", "pokerstars")] == [hand.time] * 2


def test_an_abbreviation_tells_which_of_a_repeated_hour_it_is():
    text = text_of("zone.phh", "month = 7\nday = 1\ntime = 20", "month = 11\nday = 3\ntime = 01")
    times = [read(f"{text}time_zone_abbreviation = '{name}'").time for name in ("PDT", "PST")]
    assert times == [utc("2024-11-03T08:00"), utc("2024-11-03T09:00")]


@pytest.mark.parametrize("name", ["Mars/Olympus", "America", "../zones"])
def test_a_zone_that_does_not_exist_is_refused(name):
    (bad,) = parse_phh(text_of("zone.phh", "America/Los_Angeles", name), "")
    assert "'time_zone' must be such as" in bad.error


@pytest.mark.parametrize(
    ("clocks", "time"),
    [
        ("2024/07/01 20:00:00 CET", "2024-07-01T18:00"),
        ("2024/01/01 20:00:00 CET", "2024-01-01T19:00"),
        ("2024/07/01 20:00:00 PT", "2024-07-02T03:00"),
        ("2013/07/01 20:00:00 MSK", "2013-07-01T16:00"),
        ("2024/07/01 20:00:00 AEST", "2024-07-01T10:00"),
        ("2024/07/01 20:00:00 GMT+8", "2024-07-01T12:00"),
        ("2006/03/20 - 10:00:00 (ET)", "2006-03-20T15:00"),
        ("2024/11/03 06:30:00 CET [2024/11/03 1:30:00 ET]", "2024-11-03T05:30"),
        ("2024/11/03 07:30:00 CET [2024/11/03 1:30:00 ET]", "2024-11-03T06:30"),
        ("2024/07/01 20:00:00 XYZ [2024/07/01 10:00:00 ET]", "2024-07-01T14:00"),
        ("2024/07/01 20:00:00", "2024-07-01T20:00"),
    ],
)
def test_a_zone_in_a_heading(clocks, time):
    assert read(text_of("gg-cash-drop.txt", "2025/03/04 10:00:00", clocks)).time == utc(time)


def test_a_zone_moves_a_hand_and_leaves_its_id():
    east, west = (
        read(text_of("gg-cash-drop.txt", ":00\n", f":00 {zone}\n")) for zone in ("JST", "PT")
    )
    assert (east.time < west.time, east.identity) == (True, west.identity)
