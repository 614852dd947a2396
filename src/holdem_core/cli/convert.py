"""`holdem convert`."""

import sys
from typing import Annotated

import typer

from holdem_core.cli.histories import Files, each_hand, fail_if_any, hands_in
from holdem_core.cli.output import complain
from holdem_core.formats.export import Format, among_others, export_hand
from holdem_core.formats.files import MAX_FILE_BYTES
from holdem_core.formats.recorded import BadHand
from holdem_core.formats.stars_writer import HandNumbers


def convert(
    files: Files,
    *,
    to: Annotated[Format, typer.Option(help="The format to write.")],
) -> None:
    """Print recorded hands as PHH, or for a tracker as PokerStars text or Open Hand History."""
    numbers = HandNumbers()
    hands = hands_in(files)
    found = list(each_hand(hands, lambda hand: export_hand(hand, to, numbers), is_streamed=False))
    texts = [text for text in found if isinstance(text, str)]
    if len(texts) > 1:
        texts = [among_others(text, to, place) for place, text in enumerate(texts, 1)]
    # UTF-8, whatever the terminal's encoding.
    if sum(sys.stdout.buffer.write(text.encode()) for text in texts) > MAX_FILE_BYTES:
        complain(f"Holdem reads at most {MAX_FILE_BYTES // 10**6} MB a file: convert fewer at once")
    fail_if_any([hand for hand in found if isinstance(hand, BadHand)])
