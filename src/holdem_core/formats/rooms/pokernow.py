"""PokerNow's CSV log. The latest row comes first, and no row says whose log it is."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from holdem_core.cards.card import parse_cards
from holdem_core.errors import InvalidInput
from holdem_core.formats.events import RUNS, Event, Seat, ToldHand, clockwise
from holdem_core.formats.recorded import BadHand, RecordedHand, require_hand_length
from holdem_core.formats.rooms.lines import Grammar
from holdem_core.formats.rooms.words import AMOUNT, NUMBER, heading_of, read_amount, structure_of
from holdem_core.formats.settlement import settle, settled_or_refused

ROOM = "PokerNow"
_COLUMN = "(?:entry|at|order)"
SIGN = re.compile(
    rf"-- (?:starting|ending) hand #|(?im:^\W{{0,3}}{_COLUMN}(?:\W{{1,5}}{_COLUMN}){{2}})"
)
_HEADER = re.compile(r"^.{0,30}\bentry\b.{0,30}$", re.MULTILINE | re.IGNORECASE)
_START = re.compile(
    r"-- starting hand #([0-9]{1,9})(?: +\(id: (\w{1,40})\))?(.{0,80}?)"
    r"(?:\(dealer: (.{1,200})\)|\(dead button\))? ?--"
)
# Before July 2020 the seats had no numbers.
_STACKS = ("Player stacks: ", "Players stacks: ")
_SEAT = re.compile(rf'(?:#([0-9]{{1,2}})|s:|\|) (".{{1,80}}? @ [\w-]{{1,30}}") \(({NUMBER})\)')
_SHOWN = re.compile(r'(".+") (?:shows a|wins .{1,80}\(hand:) (.{1,60})[.)]')
_OWN = "Your hand is "
_POSTED = re.compile(rf'" posts a (small|big) blind of ({NUMBER})$')
_CHANGED = re.compile(rf"^The game's (small|big) blind was changed from {NUMBER} to ({NUMBER})\.$")
_ALL_IN = "(?: and go all in)?"
_BOARD = r": +(?P<cards>.{1,60}\])"
_GRAMMAR = Grammar(
    {
        "{} folds": "folds",
        "{} checks": "checks",
        "{} calls " + AMOUNT + _ALL_IN: "calls to",
        "{} (?:bets|raises to) " + AMOUNT + _ALL_IN: "raises",
        "{} calls (?:and all in )?with " + AMOUNT: "calls to",
        "{} raises (?:and all in )?with " + AMOUNT: "raises",
        "{} posts an ante of " + AMOUNT + _ALL_IN: "ante",
        "{} (?:posts a bet of|bets|calls) " + AMOUNT + r".{0,20}\(bomb pot bet\).{0,20}": "ante",
        "{} posts a small blind of " + AMOUNT + _ALL_IN: "small blind",
        "{} posts a big blind of " + AMOUNT + _ALL_IN: "big blind",
        "{} posts a miss(?:ing|ed) small blind of " + AMOUNT + _ALL_IN: "dead blind",
        "{} posts a miss(?:ing|ed) big blind of " + AMOUNT + _ALL_IN: "late blind",
        "{} posts a straddle of " + AMOUNT + _ALL_IN: "straddle",
        r"{} shows a (?P<cards>.{1,60})\.": "shows",
        "{} collected " + AMOUNT + " from pot.*": "collected",
        "{} gained " + AMOUNT: "collected",
        "{} wins " + AMOUNT + r" with .{1,60}\(hand: (?P<cards>.{1,60})\)": "collected",
        "{} paid " + AMOUNT + " for the .{0,20}bounty.*": "premium",
        "{} collected " + AMOUNT + " from the .{0,20}bounty.*": "compensation",
        "(?i:Flop|Turn|River)" + _BOARD: RUNS[0],
        r"(?:Flop|Turn|River) \(second (?:run|board)\)" + _BOARD: RUNS[1],
        "-- ending hand #[0-9]+ --": "end",
    },
    verbs=r" (?:folds|checks|calls|bets|raises|posts|collected|gained|wins)\b",
)


class Survey(NamedTuple):
    """What only the whole log tells. Players are named as it names them."""

    owners: tuple[str, ...] = ()
    """Those who showed the cards that the log calls yours."""
    possible: tuple[str, ...] | None = None
    """Those who were in all your hands, and never showed other cards."""
    is_tournament: bool = False


class _Row(NamedTuple):
    entry: str
    clock: str


def surveyed(text: str, before: Survey) -> Survey:
    owners, possible, is_tournament = before
    for rows in _hands(_rows(text)):
        entries = [row.entry for row in rows]
        if own := next(
            (set(e[len(_OWN) :].split(", ")) for e in entries if e.startswith(_OWN)), None
        ):
            shown = {s[1]: set(s[2].split(", ")) for s in map(_SHOWN.fullmatch, entries) if s}
            owners = (*{*owners, *(name for name, cards in shown.items() if cards <= own)},)
            seated = [
                name for e in entries if e.startswith(_STACKS) for _, name, _ in _SEAT.findall(e)
            ]
            fitting = {name for name in seated if shown.get(name, own) <= own}
            possible = (
                (*sorted(fitting.intersection(fitting if possible is None else possible)),)
                if seated
                else possible
            )
    return Survey(
        (*sorted(owners),), possible, is_tournament or '" is in the tournament with' in text
    )


def parse(text: str, survey: Survey | None) -> Iterator[RecordedHand | BadHand]:
    survey, hands = survey or surveyed(text, Survey()), list(_hands(_rows(text)))
    for rows, blinds in zip(hands, _unposted_blinds(hands), strict=True):
        start = _START.fullmatch(rows[0].entry)
        read = partial(_read, start, rows, survey, blinds)
        yield settled_or_refused(start[1] if start else "a hand with no number", read)


def _unposted_blinds(hands: list[list[_Row]]) -> Iterator[dict[str, str]]:
    """The stakes of each hand that does not tell them: a bomb pot, or one with a short blind."""
    posts = [_blinds(_POSTED, rows) for rows in hands]
    known = next((posted for posted in posts if "big" in posted), {})
    for rows, posted in zip(hands, posts, strict=True):
        is_same_level = posted.items() <= known.items() or "small" not in known
        known = known | posted if is_same_level or "small" not in posted else posted
        yield {} if "big" in posted else known
        known = known | _blinds(_CHANGED, rows)


def _blinds(pattern: re.Pattern[str], rows: list[_Row]) -> dict[str, str]:
    return {found[1]: found[2] for row in rows if (found := pattern.search(row.entry))}


def split(text: str) -> tuple[str, str]:
    """At a hand's first row. The rest goes on under the header."""
    row = text.rfind("-- starting hand #")
    if row < 0 or text.find("-- starting hand #") == row:
        return "", text
    cut = text.find("\n", row) + 1 if _is_latest_first(text) else text.rfind("\n", 0, row) + 1
    return text[:cut], f"{_header(text)}\n{text[cut:]}"


def _header(text: str) -> str:
    found = _HEADER.search(text, 0, max(text.find(" hand #"), 0) or len(text))
    return found[0] if found else "entry,at,order"


def _is_latest_first(text: str) -> bool:
    """The stacks come straight after a hand's start."""
    pairs = list(pairwise(line for line in text.split("\n") if line.strip(' ",;\t|')))
    backwards = sum([" stacks: " in one and "-- starting" in other for one, other in pairs])
    return backwards >= sum(["-- starting" in one and " stacks: " in other for one, other in pairs])


def _rows(text: str) -> list[_Row]:
    """Oldest first. Each line is read alone, so that a lost quotation mark costs only its own."""
    header = _header(text).lower()
    delimiter = max(",;\t|", key=header.count)
    names = [name.strip() for name in next(csv.reader([header], delimiter=delimiter))]
    rows = []
    for line in text.split("\n"):
        with suppress(csv.Error):
            (cells,) = csv.reader([line], delimiter=delimiter, skipinitialspace=True)
            row = dict(zip(names, cells, strict=False))
            rows.append(_Row(row.get("entry", "").strip(), row.get("at", "")))
    return rows[::-1] if _is_latest_first(text) else rows


def _hands(rows: list[_Row]) -> Iterator[list[_Row]]:
    """Each from its start up to the next, since cards may be shown after its end."""
    starts: list[int] = []
    awaits_stacks = False
    for at, row in enumerate(rows):
        is_start = row.entry.startswith("-- starting hand")
        is_stacks = row.entry.startswith(_STACKS)
        if is_start or (is_stacks and not awaits_stacks):
            starts.append(at)
        awaits_stacks = is_start or (awaits_stacks and not is_stacks)
    for start, end in pairwise([*starts, len(rows)]):
        yield rows[start:end]


def _read(
    start: re.Match[str] | None, rows: list[_Row], survey: Survey, blinds: dict[str, str]
) -> RecordedHand:
    if not start:
        raise InvalidInput("a hand's first row is damaged or missing")
    entries = [row.entry for row in rows]
    require_hand_length(sum(map(len, entries)))
    heading = heading_of(
        structure_of(start[3].strip() or "Hold'em"),
        rows[0].clock,
        event="Tournament" * survey.is_tournament,
    )
    if "big" in blinds:
        big = read_amount(blinds["big"])
        small = read_amount(blinds["small"]) if "small" in blinds else big // 2
        heading = heading._replace(stakes=(min(small, big), big))
    listed = [seat for e in entries if e.startswith(_STACKS) for seat in _SEAT.findall(e)]
    seats = [
        Seat(int(number or at), name, read_amount(stack))
        for at, (number, name, stack) in enumerate(listed, 1)
    ]
    if not seats:
        raise InvalidInput("it lists no stacks")
    events = [*_added_to_blinds(_GRAMMAR.events(entries, seats)), Event("fee")]
    button = next((seat.number for seat in seats if seat.name == start[4]), None)
    hand = settle(
        ToldHand(ROOM, start[2] or start[1], heading, clockwise(seats, button, events), events)
    )
    own = next((entry[len(_OWN) :] for entry in entries if entry.startswith(_OWN)), "")
    return _with_owner(replace(hand, id=start[1], own_cards=parse_cards(own)), survey)


def _added_to_blinds(events: list[Event]) -> Iterator[Event]:
    """A missed big blind takes the place of the same player's small blind."""
    small = next((event for event in events if event.kind == "small blind"), Event(""))
    for event in events:
        is_topped_up = event.kind == "late blind" and event.name == small.name
        yield event._replace(amount=event.amount - small.amount) if is_topped_up else event


def _with_owner(hand: RecordedHand, survey: Survey) -> RecordedHand:
    """Names lose the log's ids, unless two players share one. An id changes when one logs in."""
    labels, nicknames = hand.players, [*map(_nickname, hand.players)]
    names = nicknames if len({*nicknames}) == len(labels) else [label[1:-1] for label in labels]
    hand = replace(hand, players=tuple(names))
    if len(hand.own_cards) not in (0, 2):
        raise InvalidInput(f"a player has 2 cards, not {len(hand.own_cards)}")
    known = survey.owners or (survey.possible if len(survey.possible or ()) == 1 else ()) or ()
    for part in (str, _id, _nickname):
        yours = [p for p, label in enumerate(labels) if part(label) in map(part, known)]
        if hand.own_cards and len(yours) == 1:
            return hand.owned_by(yours[0])
    possible = [
        name
        for name, label in zip(names, labels, strict=True)
        if label in (survey.possible or labels)
    ]
    return replace(hand, possible_owners=tuple(possible)) if hand.own_cards else hand


def _nickname(label: str) -> str:
    return label[1:].rpartition(" @ ")[0]


def _id(label: str) -> str:
    return label.rpartition(" @ ")[2]
