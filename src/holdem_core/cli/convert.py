"""`holdem convert`."""

import sys
from typing import Annotated, Literal

import typer

from holdem_core.cli.histories import Files, report_skipped
from holdem_core.cli.output import complain, progress_bar
from holdem_core.formats.files import read_file
from holdem_core.formats.phh_writer import write_phh
from holdem_core.formats.recorded import BadHand, OtherGame, RecordedHand
from holdem_core.formats.stars_writer import write_stars


def convert(
    files: Files,
    *,
    to: Annotated[Literal["phh", "pokerstars"], typer.Option(help="The format to write.")],
) -> None:
    """Print recorded hands as PHH, or as PokerStars text for a tracker."""
    with progress_bar("Reading"):
        found = [hand for file in files for hand in read_file(file)]
    hands = [hand for hand in found if isinstance(hand, RecordedHand)]
    for place, hand in enumerate(hands, 1):
        number = place if len(hands) > 1 else None
        text = write_phh(hand, number) if to == "phh" else write_stars(hand)
        # UTF-8, whatever the terminal's encoding.
        sys.stdout.buffer.write(text.encode())
    report_skipped(sum(isinstance(hand, OtherGame) for hand in found))
    bad = [hand for hand in found if type(hand) is BadHand]
    for hand_id, cause in bad:
        complain(f"{hand_id}: {cause}")
    if bad:
        raise typer.Exit(1)
