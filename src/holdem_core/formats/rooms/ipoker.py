"""The iPoker network's XML. A session's `general` element is followed by its `game` elements."""

import re
from bisect import bisect
from collections.abc import Iterator
from decimal import Decimal
from functools import partial
from xml.etree.ElementTree import Element, ParseError, fromstring

from holdem_core.errors import InvalidInput
from holdem_core.formats.events import Event, Heading, NotHoldem, Seat, ToldHand, clockwise
from holdem_core.formats.recorded import BadHand, RecordedHand, require_hand_length
from holdem_core.formats.rooms.words import (
    currency_in,
    heading_of,
    read_amount,
    structure_of,
    tournament,
)
from holdem_core.formats.settlement import settle, settled_or_refused

SIGN = re.compile(r"<session[ >]|<game gamecode=|<general>")
_SESSION = re.compile(
    r"<general>\s*<(?!startdate>[^<]*</startdate>\s*<(?:players|smallblind|ante|round))"
)
_GAME = re.compile(r"<game |(?:<[^<>]{0,5}|game )gamecode=")
_NUMBER = re.compile(r"""gamecode=["']([\w-]{1,40})""")
_MOST_ELEMENTS, _LONGEST_SESSION = 2000, 10_000
_KINDS = {
    "0": "folds", "1": "small blind", "2": "big blind", "3": "calls", "4": "checks", "5": "adds",
    "6": "adds", "7": "adds", "15": "ante", "23": "raises", "8": "", "9": "",
}  # fmt: skip
_BOARD_SIZES = {"Flop": 3, "Turn": 4, "River": 5}
# From this version on, winnings leave out a bet that nobody called.
_PAYS_BACK_SINCE = 20


def parse(text: str) -> Iterator[RecordedHand | BadHand]:
    sessions = [found.start() for found in _SESSION.finditer(text)]
    starts = hand_starts(text)
    for start, end in zip(starts, [*starts[1:], len(text)], strict=False):
        number = _NUMBER.search(text, start, end)
        session = _session_before(text, start, sessions)
        read = partial(_read, session, text[start:end])
        yield settled_or_refused(number[1] if number else "a game with no number", read)


def hand_starts(text: str) -> list[int]:
    return [found.start() for found in _GAME.finditer(text)]


def split(text: str) -> tuple[str, str]:
    """The last game goes on with its session's details before it."""
    starts = hand_starts(text)
    if len(starts) < 2:
        return "", text
    sessions = [found.start() for found in _SESSION.finditer(text)]
    return text[: starts[-1]], _session_before(text, starts[-1], sessions) + text[starts[-1] :]


def rank_first(cards: str) -> str:
    """The network writes the suit first, and X for a card that is not known."""
    return " ".join([word[1:] + word[0] for word in cards.split() if word not in ("X", "x")])


def _session_before(text: str, at: int, sessions: list[int]) -> str:
    start = sessions[max(bisect(sessions, at) - 1, 0)] if sessions else at
    return "".join(text[start : min(at, start + _LONGEST_SESSION)].partition("</general>")[:2])


def _element(text: str, tag: str) -> Element:
    """The text starts at an element, where no entity can be declared."""
    whole, end, _ = text.partition(f"</{tag}>")
    require_hand_length(len(whole))
    if not end:
        raise InvalidInput(f"its <{tag}> element is missing or cut short")
    if whole.count("<") > _MOST_ELEMENTS or not whole.startswith(f"<{tag}"):
        raise InvalidInput(f"its <{tag}> element is damaged, or has over {_MOST_ELEMENTS} tags")
    try:
        return fromstring(whole + end)
    except (ParseError, ValueError) as error:
        raise InvalidInput(f"its XML is damaged: {error}") from None


def _read(session_text: str, game_text: str) -> RecordedHand:
    session, game = _element(session_text, "general"), _element(game_text, "game")
    players = [one for one in game.iter("player") if one.get("name")]
    numbers = {one: int(_amount(one, "seat")) for one in players}
    seats = [Seat(numbers[one], one.get("name", ""), _amount(one, "chips")) for one in players]
    events = [*_events(game, session.findtext("nickname"))]
    events[:0] = _leavers(game, events)
    events += [
        Event("collected", one.get("name", ""), won)
        for one in players
        if (won := _amount(one, "win"))
    ]
    if unseated := {event.name for event in events} - {"", *(seat.name for seat in seats)}:
        raise InvalidInput(f"'{min(unseated)}' plays, but has no seat")
    button = next((numbers[one] for one in players if one.get("dealer") == "1"), None)
    version = re.match("[0-9]{1,4}", session.findtext("client_version") or "")
    pays_back = session.findtext("uncalled_bet_enabled") == "true"
    pays_back |= bool(version and int(version[0]) >= _PAYS_BACK_SINCE)
    heading, seats = _heading(session, game), clockwise(seats, button, events)
    number = game.get("gamecode", "")
    return settle(
        ToldHand("iPoker", number, heading, seats, [*events, Event("end")], not pays_back)
    )


def _heading(session: Element, game: Element) -> Heading:
    def said(tag: str) -> str:
        return (session.findtext(tag) or "").strip()

    name, kind = said("tournamentname"), said("gametype")
    event = (name or said("tournamentcode")) and tournament(
        said("tournamentcode"), f"{name} {said('totalbuyin')}"
    )
    code = said("tablecurrency")
    currency = code if re.fullmatch("[A-Z]{3}", code) else currency_in(kind) or said("currency")
    is_real = said("mode") in ("real", "") and re.fullmatch("[A-Z]{3}", currency)
    stakes = None if event else re.search(r"(\S*[0-9]\S*)/(\S*[0-9]\S*)$", kind)
    return heading_of(
        structure_of(kind),
        game.findtext("general/startdate") or "",
        stakes and (stakes[1], stakes[2]),
        currency if is_real else "",
        event,
    )


def _events(game: Element, you: str | None) -> Iterator[Event]:
    for round_ in game.iter("round"):
        _require_sound(round_)
        for cards in round_.iter("cards"):
            words = (cards.text or "").split()
            known = rank_first(cards.text or "")
            name, size = cards.get("player", ""), _BOARD_SIZES.get(cards.get("type", ""))
            if size:
                yield Event("deals", "", Decimal(size), known, known)
            elif name and len(words) > 2:
                raise NotHoldem
            elif name:
                yield Event("dealt" if name == you else "shows", name, cards=known, line=known)
        for action in sorted(round_.iter("action"), key=lambda one: _amount(one, "no")):
            name, kind = action.get("player", ""), _KINDS.get(action.get("type", ""))
            line = f"action {action.get('no')}, by {name}"
            if kind is None or not name:
                raise InvalidInput(f"{line}, is of the unknown type '{action.get('type')}'")
            if kind == "adds" and round_.get("no") == "0":
                kind = "all-in post"
            if kind:
                yield Event(kind, name, _amount(action, "sum"), "", line)


def _leavers(game: Element, events: list[Event]) -> list[Event]:
    """Those who sat out between the ante and the deal."""
    away = {one.get("player", "") for one in game.iter("action") if one.get("type") in ("8", "9")}
    return [
        Event("leaves", name)
        for name in sorted(away)
        if [event.kind for event in events if event.name == name] == ["ante"]
    ]


def _require_sound(round_: Element) -> None:
    """Damage can leave XML that is well formed, and an action short."""
    if "".join([round_.text or "", *(one.tail or "" for one in round_)]).strip():
        raise InvalidInput("a round has text outside its actions and cards")
    for one in round_:
        if one.tag not in ("cards", "action") and "player" in one.attrib:
            raise InvalidInput(f"a round cannot hold a <{one.tag}> element")
        if one.tag == "action" and not {"no", "sum"} <= {*one.attrib}:
            raise InvalidInput("an action needs a number and a sum")


def _amount(element: Element, name: str) -> Decimal:
    return read_amount(element.get(name) or "0")
