"""Tells the formats apart by their content."""

import re
from collections.abc import Iterator
from typing import Literal

from holdem_core.formats.phh import has_variant_line, parse_phh, table_starts
from holdem_core.formats.recorded import MAX_HAND_LENGTH, BadHand, RecordedHand
from holdem_core.formats.rooms import headed, ipoker, ohh, pokernow
from holdem_core.formats.rooms.pokernow import Survey
from holdem_core.formats.unreadable import describe_handless

_Format = Literal["phh", "headed", "pokernow", "ipoker", "ohh"]

_LONGEST_HEADING = 1000
_SPACES = re.compile("[ \xa0]{2,}")
_CODE_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)
_PHH_FIELD = re.compile(
    r"""^[ \t]*["']?(?:variant|actions|antes|blinds_or_straddles|starting_stacks)["']?[ \t]*=""",
    re.MULTILINE,
)
_SIGNS: dict[_Format, re.Pattern[str]] = {
    "pokernow": pokernow.SIGN,
    "ipoker": ipoker.SIGN,
    "ohh": ohh.SIGN,
}


def parse_text(
    text: str, file_name: str, survey: Survey | None = None
) -> Iterator[RecordedHand | BadHand]:
    """`survey` is that of the whole file, where this is a part of a PokerNow log."""
    text = _plain_lines(text)
    match _format_of(text):
        case "phh":
            hands = parse_phh(text, file_name)
        case "headed":
            hands = headed.parse(text)
        case "pokernow":
            hands = pokernow.parse(text, survey)
        case "ipoker":
            hands = ipoker.parse(text)
        case "ohh":
            hands = ohh.parse(text)
        case None:
            hands = iter(())
    if first := next(hands, None):
        yield first
        yield from hands
    elif survey is None:
        yield describe_handless(file_name, text)


def survey_text(text: str, before: Survey | None) -> Survey | None:
    """None unless it is of a PokerNow log."""
    text = _plain_lines(text)
    is_log = before or _format_of(text) == "pokernow"
    return pokernow.surveyed(text, before or Survey()) if is_log else None


def split_off_last_hand(text: str) -> tuple[str, str]:
    """For text that has more to come: its whole hands, and the rest, which stays short."""
    text = _plain_lines(text)
    kind, lead = _format_of(text), 0
    if kind in ("pokernow", "ipoker"):
        whole, rest = (pokernow if kind == "pokernow" else ipoker).split(text)
    else:
        find = {"phh": table_starts, "ohh": ohh.hand_starts}.get(kind or "", headed.hand_starts)
        starts = find(text)
        cut, lead = (starts[-1], 0) if len(starts) > 1 else (0, sum(starts))
        whole, rest = text[:cut], text[cut:]
    # What is kept of an overlong hand is still too long, and is refused by name once it ends.
    too_long = lead + MAX_HAND_LENGTH + _LONGEST_HEADING
    return whole, rest[:too_long] + rest[too_long:][-_LONGEST_HEADING:]


def _format_of(text: str) -> _Format | None:
    """By the first sign of one, since a name or the chat may hold another's."""
    if has_variant_line(text):
        return "phh"
    opening = headed.hand_starts(text[: 2 * _LONGEST_HEADING]) or headed.hand_starts(text)
    first: tuple[int, _Format | None] = (opening[0], "headed") if opening else (len(text), None)
    for kind, sign in _SIGNS.items():
        if found := sign.search(text, 0, first[0]):
            first = found.start(), kind
    return first[1] or ("phh" if _PHH_FIELD.search(text) else None)


def _plain_lines(text: str) -> str:
    """Joined files have byte-order marks inside, and hands copied from a chat have code fences."""
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
    text = _CODE_FENCE.sub("", text) if "```" in text else text
    return "\n".join(map(_plain_spaces, text.split("\n"))) if "\xa0" in text else text


def _plain_spaces(line: str) -> str:
    """Text copied from a web page has no-break spaces. One within a name stays as it is."""
    if " " not in line:
        return line.replace("\xa0", " ")
    return _SPACES.sub(lambda run: " " * len(run[0]), line)
