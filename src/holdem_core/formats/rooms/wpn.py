"""The Winning Poker Network, such as Americas Cardroom, since 2019 and before it."""

import re
from collections.abc import Iterator
from decimal import Decimal

from holdem_core.errors import InvalidInput
from holdem_core.formats.events import (
    BETTING,
    POSTS,
    RUNS,
    Event,
    Heading,
    Seat,
    ToldHand,
    clockwise,
)
from holdem_core.formats.rooms.lines import (
    CARDS,
    HOLE,
    Grammar,
    matches,
    parted,
    read_button,
    read_seats,
)
from holdem_core.formats.rooms.words import (
    AMOUNT,
    NUMBER,
    currency_in,
    heading_of,
    read_amount,
    structure_of,
    tournament,
)

_ROOM = "Winning Poker Network"
_STAKES = re.compile(rf"(\W?{NUMBER})/(\W?{NUMBER})(?![0-9/])")

HEADING = re.compile(
    r"(?:Game )?Hand #(?P<number>[0-9]{1,30}) - (?P<rest>.{1,300}[0-9]:[0-9].{0,20})"
)
_GAME = re.compile(r"(?:(.*)Tournament #([0-9]{1,18}) - )?(.+?) - (?:Level ([0-9]{1,4}) )?(.*)")
_SEAT = re.compile(rf"Seat ([0-9]{{1,2}}): (.+) \((\W?{NUMBER})\)(?: is sitting out)?")
_TOTAL = re.compile(r"Total pot \W?[0-9].*")
_ALL_IN = "(?: and is all-in)?"
_STREET = r"\*\*\* (?:FLOP|TURN|RIVER)"
_GRAMMAR = Grammar(
    {
        "{} folds": "folds",
        "{} checks": "checks",
        "{} calls " + AMOUNT + _ALL_IN: "calls",
        "{} (?:bets|raises) " + AMOUNT + r"(?: to \S{1,30})?" + _ALL_IN: "adds",
        "{} caps " + AMOUNT: "caps",
        "{} posts ante " + AMOUNT + _ALL_IN: "ante",
        "{} posts the small blind " + AMOUNT + _ALL_IN: "small blind",
        "{} posts the big blind " + AMOUNT + _ALL_IN: "big blind",
        "{} posts (?:dead )?" + AMOUNT + _ALL_IN: "late blind",
        "{} (?:posts (?:the )?)?straddles? " + AMOUNT + _ALL_IN: "straddle",
        "{} shows " + HOLE + ".*": "shows",
        "{} collected " + AMOUNT + " from .*pot.*": "collected",
        "Dealt to {} " + HOLE: "dealt",
        _STREET + r"(?: 1)? \*\*\* " + CARDS: RUNS[0],
        _STREET + r" 2 \*\*\* " + CARDS: RUNS[1],
        _STREET + r" 3 \*\*\* " + CARDS: RUNS[2],
    },
    verbs=r" (?:folds|checks|calls|bets|raises|posts|collected)\b",
)
_SHOWN = rf"(?: \([a-z ]*\))* (?:(?:showed|mucked) {HOLE}|did not show)"
_SUMMARY = Grammar(
    {"{}" + _SHOWN + " and won " + AMOUNT + "(?: .*)?": "collected", "{}" + _SHOWN + ".*": "shows"},
    verbs="$^",
)

OLD_HEADING = re.compile(
    r"Game started at: (?P<clock>.{1,30})\s+Game ID: (?P<number>[0-9]{1,30}) (?P<rest>.{1,300})"
)
_OLD_GAME = re.compile(r"(\S+) (.*?)(\([^()]*\))(?: [0-9]+-max)?")
_OLD_SEAT = re.compile(rf"Seat ([0-9]{{1,2}}): (.+) \(({NUMBER})\)\.")
_OLD_POT = re.compile(r"Pot: .*")
_OLD_AMOUNT = rf" \({AMOUNT}\)"
_OLD_RESULT = (
    rf" (?:shows[^\[]*{HOLE})?.*?Bets: \S+ Collects: (?P<amount>{NUMBER})\. (?:Wins|Loses): .*"
)
_OLD_GRAMMAR = Grammar(
    {
        "Player {} received (?:a card\\.|card: " + HOLE + ")": "dealt",
        "Player {} folds": "folds",
        "Player {} checks": "checks",
        "Player {} calls" + _OLD_AMOUNT: "calls",
        "Player {} (?:bets|raises|allin)" + _OLD_AMOUNT: "adds",
        "Player {} caps" + _OLD_AMOUNT: "caps",
        "Player {} (?:posts )?ante" + _OLD_AMOUNT: "ante",
        "Player {} has small blind" + _OLD_AMOUNT: "small blind",
        "Player {} has big blind" + _OLD_AMOUNT: "big blind",
        "Player {} posts" + _OLD_AMOUNT + " as a dead bet": "dead blind",
        "Player {} posts" + _OLD_AMOUNT: "late blind",
        "Player {} straddles?" + _OLD_AMOUNT: "straddle",
        "Player {}" + _OLD_RESULT: "collected",
        "*Player {}" + _OLD_RESULT: "collected",
        _STREET + r" \*\*\*: " + CARDS: RUNS[0],
    },
    verbs=r" (?:folds|checks|calls|bets|raises|posts|allin|caps)\b",
)


def tell(first_line: re.Match[str], lines: list[str]) -> ToldHand:
    game = _GAME.fullmatch(first_line["rest"].strip())
    stakes = game and _STAKES.search(game[5])
    if not (game and stakes and lines):
        raise InvalidInput("the first line must name the game and the stakes")
    event = game[2] and tournament(game[2], game[1], game[4])
    currency = currency_in(stakes[2] + lines[0])
    heading = heading_of(
        structure_of(game[3]), game[5], (stakes[1], stakes[2]), currency, event or ""
    )
    play, summary = parted(lines, "Total pot ")
    seats = read_seats(parted(play, "***")[0], _SEAT)
    events = _GRAMMAR.events(play, seats)
    is_paid = any(event.kind == "collected" for event in events)
    for result in _SUMMARY.events([line.partition(": ")[2] for line in summary], seats):
        events.append(result._replace(kind="shows") if is_paid else result)
    events = [event._replace(cards=event.cards.strip("- ")) for event in _with_dead_blinds(events)]
    for total in matches(_TOTAL, summary[:1]):
        paid, *fees = [
            read_amount(part.split()[-1]) for part in total[0].split("|") if part.strip()
        ]
        fee = sum(fees, Decimal())
        events += [Event("total", "", paid + fee, "", total[0]), Event("fee", "", fee)]
    return _told(first_line["number"], heading, seats, events, lines)


def _with_dead_blinds(events: list[Event]) -> Iterator[Event]:
    """A dead post below the big blind has no live part, which tells once its player pays more."""
    big = next((event.amount for event in events if event.kind == "big blind"), 0)
    for at, event in enumerate(events):
        is_small = event.line.startswith(f"{event.name} posts dead ") and event.amount < big
        is_dead = is_small and any(e.name == event.name and e.amount for e in events[at + 1 :])
        yield event._replace(kind="dead blind") if is_dead else event


def tell_old(first_line: re.Match[str], lines: list[str]) -> ToldHand:
    """It names neither the currency nor the limit. Only a cash game's pot has a rake beside it."""
    game = _OLD_GAME.fullmatch(first_line["rest"].strip())
    stakes = game and _STAKES.fullmatch(game[1])
    if not (game and stakes):
        raise InvalidInput("the second line must name the stakes and the game")
    limit = " ".join(re.findall(r"(?i)\b(?:no|pot|fixed)[ -]limit\b", game[2]))
    is_cash = all("Rake" in pot[0] for pot in matches(_OLD_POT, lines))
    event = "" if is_cash else tournament("", re.sub(r", Table [0-9]+ *$", "", game[2]))
    structure = structure_of(f"{game[3]} {limit}")
    heading = heading_of(structure, first_line["clock"], (stakes[1], stakes[2]), "USD", event)
    seats = read_seats(lines, _OLD_SEAT)
    events = [
        e for e in _OLD_GRAMMAR.events(lines, seats) if e.kind != "collected" or e.amount or e.cards
    ]
    deal = next((at for at, event in enumerate(events) if event.kind == "dealt"), 0)
    events[:deal] = [
        e._replace(kind="all-in post") if e.kind == "adds" else e for e in events[:deal]
    ]
    events += [Event("end")] * any(line.startswith("Game ended at") for line in lines)
    return _told(first_line["number"], heading, seats, events, lines)


def _told(
    number: str, heading: Heading, seats: list[Seat], events: list[Event], lines: list[str]
) -> ToldHand:
    """A table's cap shows only when somebody reaches it."""
    for at, event in enumerate(events):
        if event.kind == "caps":
            events[at] = event._replace(kind="adds")
            own = [
                e for e in events[: at + 1] if e.name == event.name and e.kind in POSTS + BETTING
            ]
            heading = heading._replace(cap=sum([e.amount for e in own], Decimal()))
    return ToldHand(_ROOM, number, heading, clockwise(seats, read_button(lines), events), events)
