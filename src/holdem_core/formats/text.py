"""Tells the formats apart by their content."""

from collections.abc import Iterator

from holdem_core.formats.phh import has_variant_line, parse_phh, table_starts
from holdem_core.formats.recorded import MAX_HAND_LENGTH, BadHand, RecordedHand
from holdem_core.formats.stars import parse_stars
from holdem_core.formats.stars_heading import headings

_LONGEST_HEADING = 1000


def parse_text(text: str, file_name: str) -> Iterator[RecordedHand | BadHand]:
    text = _plain_lines(text)
    return parse_stars(text) if _is_stars(text) else parse_phh(text, file_name)


def split_off_last_hand(text: str) -> tuple[str, str]:
    """For text that has more to come: its whole hands, and the rest, which stays short."""
    text = _plain_lines(text)
    starts = [found.start() for found in headings(text)] if _is_stars(text) else table_starts(text)
    cut = starts[-1] if len(starts) > 1 else 0
    whole, rest = text[:cut], text[cut:]
    # What is kept of an overlong hand is still too long, and is refused by name once it ends.
    too_long = (starts[0] if len(starts) == 1 else 0) + MAX_HAND_LENGTH + _LONGEST_HEADING
    return whole, rest[:too_long] + rest[too_long:][-_LONGEST_HEADING:]


def _is_stars(text: str) -> bool:
    return any(headings(text)) and not has_variant_line(text)


def _plain_lines(text: str) -> str:
    """Files that were joined end to end have byte-order marks inside."""
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
