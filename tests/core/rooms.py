"""The made-up hands of each room. The first two of every room's file are the same two hands."""

from holdem_core.formats.recorded import RecordedHand
from holdem_core.formats.slices import SLICE_BYTES, read_slice
from tests.core.importing import DATA

ROOMS = DATA / "rooms"
FILES = sorted(path.name for path in ROOMS.iterdir())
HOME_GAME = "pokernow-home-game.csv"


def text_of(name, *edits):
    text = (ROOMS / name).read_text(encoding="utf-8")
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def found_in(data, size=SLICE_BYTES):
    """The hands and the refusals, by id."""
    data = data.encode() if isinstance(data, str) else data
    found, rest, end = [], None, 0
    while rest or not end:
        end = size + (rest.offset if rest else 0)
        hands, rest = read_slice("file", rest, data[end - size : end], is_last=end >= len(data))
        found += hands
    return sorted(found, key=lambda hand: hand.id)


def hands_of(name, *edits):
    hands = found_in(text_of(name, *edits))
    assert [hand for hand in hands if not isinstance(hand, RecordedHand)] == []
    return hands


def stacks(hand):
    return [*map(hand.in_units, hand.finishing_stacks)]
