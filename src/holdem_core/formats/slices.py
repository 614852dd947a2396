"""Reads a file's bytes a slice at a time, for the page and the command line alike."""

from collections.abc import Iterable
from typing import NamedTuple

from holdem_core.formats.recorded import MAX_HAND_LENGTH, BadHand, RecordedHand
from holdem_core.formats.rooms.pokernow import Survey
from holdem_core.formats.text import parse_text, split_off_last_hand, survey_text
from holdem_core.formats.unreadable import describe_binary, describe_foreign

# About 40 hands. No character of UTF-16 or UTF-32 is cut off its boundary.
SLICE_BYTES = 40_000
# Tried in this order, unless the file starts with a byte-order mark.
_ENCODINGS = ["utf-8", "windows-1252"]
_LONGEST_LINE_BYTES = 4 * MAX_HAND_LENGTH


class Rest(NamedTuple):
    """What one slice leaves for the next."""

    offset: int
    """Where the next begins in the file."""
    marked: str | None
    """The encoding that the file's byte-order mark names."""
    line: bytes = b""
    """The last line, which may end in the middle of a character."""
    text: str = ""
    """The last hand."""
    survey: Survey | None = None
    is_surveying: bool = True
    """A PokerNow log is gone through twice, since any part of it may tell whose it is."""


def read_slice(
    name: str, rest: Rest | None, data: bytes, *, is_last: bool
) -> tuple[Iterable[RecordedHand | BadHand], Rest | None]:
    """The first slice has no `rest`. None comes back when there is no more to read."""
    from bs4.dammit import EncodingDetector

    rest = rest or Rest(0, None)
    offset = rest.offset + len(data)
    if rest.offset == 0:
        unmarked, marked = EncodingDetector.strip_byte_order_mark(data)
        if not marked and (refusal := describe_binary(name, data)):
            return [refusal], None
        data, rest = unmarked, rest._replace(marked=marked)
    data = rest.line + data
    cut = len(data) if is_last else _end_of_lines(data, rest.marked)
    text = rest.text + _decoded(data[:cut], rest.marked)
    whole, last_hand = (text, "") if is_last else split_off_last_hand(text)
    if not whole and len(last_hand) > MAX_HAND_LENGTH and (refusal := describe_foreign(name, text)):
        return [refusal], None
    after = rest._replace(offset=offset, line=data[cut:], text=last_hand)
    if not (whole or is_last):
        return (), after
    is_in_parts = rest.survey or not is_last
    if rest.is_surveying and is_in_parts and (survey := survey_text(whole, rest.survey)):
        again = Rest(0, rest.marked, survey=survey, is_surveying=False)
        return (), again if is_last else after._replace(survey=survey)
    return parse_text(whole, name, rest.survey), None if is_last else after._replace(
        is_surveying=False
    )


def _decoded(data: bytes, marked: str | None) -> str:
    """A line at a time unless it is all UTF-8, so that a damaged byte spoils only its own."""
    from bs4 import UnicodeDammit

    def decode(part: bytes) -> UnicodeDammit:
        return UnicodeDammit(part, [marked] if marked else [], user_encodings=_ENCODINGS)

    if not data:
        return ""
    if marked and marked != _ENCODINGS[0]:
        return data.decode(marked, "replace")
    whole = decode(data)
    parts = (
        [whole]
        if whole.original_encoding == _ENCODINGS[0]
        else map(decode, data.splitlines(keepends=True))
    )
    return "".join([part.unicode_markup or "" for part in parts])


def _end_of_lines(data: bytes, marked: str | None) -> int:
    for line_end in (letter.encode(marked or "ascii") for letter in "\n\r"):
        at = data.rfind(line_end)
        while at > 0 and at % len(line_end):
            at = data.rfind(line_end, 0, at + len(line_end) - 1)
        if at >= 0:
            return at + len(line_end)
    return len(data) if len(data) > _LONGEST_LINE_BYTES else 0
