"""Writes a hand in any format, and nothing that would not read back as the same hand."""

from typing import Literal

from holdem_core.errors import InvalidInput
from holdem_core.formats.ohh_writer import write_ohh
from holdem_core.formats.phh_writer import write_phh
from holdem_core.formats.recorded import MAX_HAND_LENGTH, RecordedHand
from holdem_core.formats.stars_writer import HandNumbers, write_stars
from holdem_core.formats.text import parse_text
from holdem_core.rules.setup import Setup, Stakes

Format = Literal["phh", "pokerstars", "ohh"]


def export_hand(hand: RecordedHand, to: Format, numbers: HandNumbers | None = None) -> str:
    write = write_stars if to == "pokerstars" else write_ohh
    text = write_phh(hand) if to == "phh" else write(hand, numbers)
    if len(among_others(text, to, 1)) > MAX_HAND_LENGTH:
        raise InvalidInput(f"it would take more than a hand's {MAX_HAND_LENGTH:,} characters")
    # Reading back would triple the time of an export, so it is kept for where it can fail.
    if not _is_plain(hand.state.setup) and not _reads_back(text, hand):
        raise InvalidInput("this format has no way to tell its forced bets or its least bet")
    return text


def among_others(text: str, to: Format, place: int) -> str:
    """A hand as it stands in a file of several."""
    return f"[{place}]\n{text}\n" if to == "phh" else text


def _is_plain(setup: Setup) -> bool:
    small, big = setup.small_blind, setup.big_blind
    stakes = Stakes(setup.structure, small, big, setup.common_ante)
    return (
        0 < small <= big == setup.min_bet == setup.big_bet / 2
        and stakes.setup(setup.stacks) == setup
    )


def _reads_back(text: str, hand: RecordedHand) -> bool:
    again = next(parse_text(text, ""))
    return isinstance(again, RecordedHand) and _outcome(again) == _outcome(hand)


def _outcome(hand: RecordedHand) -> object:
    return [*map(hand.in_units, hand.finishing_stacks)], hand.actor
