"""What an event's name tells. PHH gives cash games an `event` too."""

import re

_CASH = re.compile(r"\b(?:cash|ring)\b", re.IGNORECASE)
_SURE = re.compile(r"\bTournament #|\bLevel ?(?:[0-9]+|[IVXLC]+)$")
_LIKELY = re.compile(
    r"\b(?:tournament|tourney|championship|main event|event #?[0-9]+|final table|freeroll|freezeout"
    r"|satellite|(?:sit|spin) ?(?:&|and|'?n'?) ?go|mtt|sng|wsop|wpt|ept|world series)\b",
    re.IGNORECASE,
)


def names_tournament(event: str) -> bool:
    return bool(_SURE.search(event) or (_LIKELY.search(event) and not _CASH.search(event)))
