"""A short run of `python -m tools.fuzz`."""

import pytest

from holdem_core.formats import phh
from tools.fuzz.campaign import fuzz
from tools.fuzz.readers import ROOMS

CASES = 400


@pytest.mark.parametrize("reader", ["ranges", "phh", "pokerstars"])
def test_spoilt_text_is_read_or_meets_one_of_our_errors(reader):
    assert CASES / 10 < fuzz(reader, CASES, 0).accepted < CASES / 2


@pytest.mark.parametrize("room", ROOMS)
def test_a_rooms_spoilt_text_is_read_or_refused(room):
    assert 5 < fuzz(room, 100, 0).accepted < 100


def test_extreme_tables_are_played_and_reviewed():
    assert fuzz("tables", 20, 0).accepted == 20


def test_a_missing_check_is_found(monkeypatch):
    monkeypatch.setattr(phh, "read_field", lambda fields, name, *_: fields[name])
    with pytest.raises(KeyError):
        fuzz("phh", CASES, 0)
