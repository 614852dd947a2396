"""Checks on what a caller of the public functions passes, which may be anything."""

import operator
import reprlib
from collections.abc import Mapping, Set
from contextlib import suppress
from itertools import islice
from typing import Any

from holdem_core.errors import InvalidInput

_LONGEST_LIST = 1000


def shown(value: object) -> str:
    """Short enough for a message."""
    try:
        return reprlib.repr(value)
    except ValueError:
        return "a number too long to print"


def require_kind(what: str, value: object, kind: type, described: str) -> None:
    if not isinstance(value, kind):
        raise InvalidInput(f"{what} must be {described}, not {shown(value)}")


def whole_number(what: str, value: Any) -> int:
    """Takes numpy's integers too, but neither `True` nor `2.0`."""
    if type(value) is int:
        return value
    if not isinstance(value, bool):
        with suppress(TypeError):
            return operator.index(value)
    raise InvalidInput(f"{what} must be a whole number, not {shown(value)}")


def listed(what: str, values: Any) -> list[Any]:
    """Takes whatever gives a few values in an order of the caller's choosing."""
    if type(values) in (list, tuple) or not isinstance(values, str | bytes | Set | Mapping):
        try:
            items = list(islice(values, _LONGEST_LIST + 1))
        except TypeError:
            pass
        else:
            if len(items) > _LONGEST_LIST:
                raise InvalidInput(f"{what} are too many: over {_LONGEST_LIST:,}")
            return items
    raise InvalidInput(f"{what} must be a list, not {shown(values)}")
