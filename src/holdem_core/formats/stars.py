"""Reads PokerStars text, and other rooms' dialects of it."""

import re

from holdem_core.formats.events import NotHoldem, ToldHand
from holdem_core.formats.stars_heading import is_other_game, read_heading
from holdem_core.formats.stars_lines import read_events, read_seats

_ROOMS = {"PokerStars": "PokerStars", "Poker Hand": "GGPoker"}


def tell(first_line: re.Match[str], lines: list[str]) -> ToldHand:
    if is_other_game(first_line["rest"]):
        raise NotHoldem
    heading, seats = read_heading(first_line["rest"]), read_seats(lines)
    events = list(read_events(lines, seats))
    # An export is headed as PokerStars' own hands are, wherever it was played.
    is_export = any(event.kind == "said" for event in events)
    room = "" if is_export else _ROOMS.get(first_line[0][:10], "")
    return ToldHand(room, first_line["number"], heading, seats, events, may_omit_result=True)
