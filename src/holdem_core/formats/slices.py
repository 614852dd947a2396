"""Reads a file's bytes a slice at a time, for the page and the command line alike."""

from collections.abc import Iterable
from typing import NamedTuple

from holdem_core.formats.recorded import MAX_HAND_LENGTH, BadHand, RecordedHand
from holdem_core.formats.text import parse_text, split_off_last_hand
from holdem_core.formats.unreadable import describe_binary, describe_foreign

# About 40 hands. No character of UTF-16 or UTF-32 is cut off its boundary.
SLICE_BYTES = 40_000
# Tried in this order, unless the file starts with a byte-order mark.
_ENCODINGS = ["utf-8", "windows-1252"]
_LONGEST_LINE_BYTES = 4 * MAX_HAND_LENGTH


class Rest(NamedTuple):
    """What one slice leaves for the next."""

    marked: str | None
    """The encoding that the file's byte-order mark names."""
    line: bytes
    """The last line, which may end in the middle of a character."""
    text: str
    """The last hand."""


def read_slice(
    name: str, rest: Rest | None, data: bytes, *, is_last: bool
) -> tuple[Iterable[RecordedHand | BadHand], Rest | None]:
    """The first slice has no `rest`. None comes back when there is no more to read."""
    from bs4.dammit import EncodingDetector

    if rest is None:
        unmarked, marked = EncodingDetector.strip_byte_order_mark(data)
        if not marked and (cause := describe_binary(data)):
            return [BadHand(name, cause)], None
        data, rest = unmarked, Rest(marked, b"", "")
    data = rest.line + data
    cut = len(data) if is_last else _end_of_lines(data, rest.marked)
    text = rest.text + _decoded(data[:cut], rest.marked)
    if is_last:
        return parse_text(text, name), None
    whole, last_hand = split_off_last_hand(text)
    if not whole and len(last_hand) > MAX_HAND_LENGTH and (cause := describe_foreign(last_hand)):
        return [BadHand(name, cause)], None
    return parse_text(whole, name) if whole else (), Rest(rest.marked, data[cut:], last_hand)


def _decoded(data: bytes, marked: str | None) -> str:
    from bs4 import UnicodeDammit

    if not data:
        return ""
    known = [marked] if marked else []
    return UnicodeDammit(data, known, user_encodings=_ENCODINGS).unicode_markup or ""


def _end_of_lines(data: bytes, marked: str | None) -> int:
    for line_end in (letter.encode(marked or "ascii") for letter in "\n\r"):
        at = data.rfind(line_end)
        while at > 0 and at % len(line_end):
            at = data.rfind(line_end, 0, at + len(line_end) - 1)
        if at >= 0:
            return at + len(line_end)
    return len(data) if len(data) > _LONGEST_LINE_BYTES else 0
