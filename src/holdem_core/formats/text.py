"""Tells the formats apart by their content."""

import re
from collections.abc import Iterator
from itertools import pairwise

from holdem_core.formats.phh import has_variant_line, parse_phh, table_starts
from holdem_core.formats.recorded import MAX_HAND_LENGTH, BadHand, RecordedHand
from holdem_core.formats.stars import parse_stars
from holdem_core.formats.stars_heading import headings
from holdem_core.formats.unreadable import describe_foreign, describe_handless

_LONGEST_HEADING = 1000
_SPACES = re.compile("[ \xa0]{2,}")
_CODE_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)
_PHH_FIELD = re.compile(
    r"""^[ \t]*["']?(?:variant|actions|antes|blinds_or_straddles|starting_stacks)["']?[ \t]*=""",
    re.MULTILINE,
)


def parse_text(text: str, file_name: str) -> Iterator[RecordedHand | BadHand]:
    text = _plain_lines(text)
    if _is_stars(text):
        return _parse_stars_or_lookalike(text)
    if _PHH_FIELD.search(text):
        return parse_phh(text, file_name)
    return iter([BadHand(file_name, describe_handless(text))])


def split_off_last_hand(text: str) -> tuple[str, str]:
    """For text that has more to come: its whole hands, and the rest, which stays short."""
    text = _plain_lines(text)
    starts = _hand_starts(text)
    cut = starts[-1] if len(starts) > 1 else 0
    whole, rest = text[:cut], text[cut:]
    # What is kept of an overlong hand is still too long, and is refused by name once it ends.
    too_long = (starts[0] if len(starts) == 1 else 0) + MAX_HAND_LENGTH + _LONGEST_HEADING
    return whole, rest[:too_long] + rest[too_long:][-_LONGEST_HEADING:]


def _hand_starts(text: str) -> list[int]:
    if _is_stars(text):
        return [found.start() for found in headings(text)]
    return table_starts(text) if _PHH_FIELD.search(text) else []


def _parse_stars_or_lookalike(text: str) -> Iterator[RecordedHand | BadHand]:
    """Some other rooms and languages head a hand as PokerStars does in English."""
    starts = [*(found.start() for found in headings(text)), len(text)]
    for hand, (start, end) in zip(parse_stars(text), pairwise(starts), strict=True):
        cause = type(hand) is BadHand and describe_foreign(text[start:end])
        yield BadHand(hand.id, cause) if cause else hand


def _is_stars(text: str) -> bool:
    return any(headings(text)) and not has_variant_line(text)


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
