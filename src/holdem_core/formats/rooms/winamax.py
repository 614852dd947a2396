"""Winamax. Its total is net of rake, and includes a bet that nobody called."""

import re
from decimal import Decimal

from holdem_core.errors import InvalidInput
from holdem_core.formats.events import RUNS, Event, ToldHand, clockwise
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
    currency_in,
    heading_of,
    read_amount,
    structure_of,
    tournament,
)

HEADING = re.compile(
    r"Winamax Poker - (?P<kind>.{1,200}?) - HandId: #(?P<number>[0-9-]{1,60}) - (?P<rest>.{0,200})"
)
_GAME = re.compile(r"(.+?) \((?:[^/()]+/)?([^/()]+)/([^/()]+)\) - (.*)")
_TOURNAMENT = re.compile(r'Tournament "(.*)" buyIn: (.*) level: ([0-9]{1,4})')
_ENTRY = re.compile(r"\(([0-9]{1,18})\)#")
_SEAT = re.compile(r"Seat ([0-9]{1,2}): (.+) \(([^() ]{1,30})(?:, [^()]{1,30} bounty)?\)")
_TOTAL = re.compile(r"Total pot (\S{1,30}) \| (?:No rake|Rake (\S{1,30})).*")
_ALL_IN = "(?: and is all-in)?"
_GRAMMAR = Grammar(
    {
        "{} folds": "folds",
        "{} checks": "checks",
        "{} calls " + AMOUNT + _ALL_IN: "calls",
        "{} bets " + AMOUNT + _ALL_IN: "adds",
        r"{} raises \S{1,30} to " + AMOUNT + _ALL_IN: "raises",
        "{} posts ante " + AMOUNT + _ALL_IN: "ante",
        "{} posts small blind " + AMOUNT + _ALL_IN: "small blind",
        "{} posts big blind " + AMOUNT + _ALL_IN: "big blind",
        "{} posts small blind " + AMOUNT + " out of position" + _ALL_IN: "dead blind",
        "{} posts big blind " + AMOUNT + " out of position" + _ALL_IN: "late blind",
        "{} (?:posts )?straddles? " + AMOUNT + _ALL_IN: "straddle",
        "{} shows " + HOLE + ".*": "shows",
        "{} collected " + AMOUNT + " from .*pot.*": "collected",
        "Dealt to {} " + HOLE: "dealt",
        r"\*\*\* (?:FLOP|TURN|RIVER) \*\*\* " + CARDS: RUNS[0],
        r"[\w-]{1,20} to Pot ?: total " + AMOUNT: "drop",
    },
    verbs=r" (?:folds|checks|calls|bets|raises|posts|collected)\b",
)


def tell(first_line: re.Match[str], lines: list[str]) -> ToldHand:
    game = _GAME.fullmatch(first_line["rest"].strip())
    if not (game and lines):
        raise InvalidInput("the first line must name the game and the stakes")
    entered, entry = _TOURNAMENT.fullmatch(first_line["kind"]), _ENTRY.search(lines[0])
    event = entered and tournament(
        entry[1] if entry else "", f"{entered[1]} {entered[2]}", entered[3]
    )
    currency = currency_in(game[3] + lines[0])
    heading = heading_of(structure_of(game[1]), game[4], (game[2], game[3]), currency, event or "")
    play, summary = parted(lines, "*** SUMMARY")
    seats = read_seats(parted(play, "***")[0], _SEAT)
    events = _without_dead_blinds(_GRAMMAR.events(play, seats))
    for total in matches(_TOTAL, summary):
        rake = read_amount(total[2] or "0")
        events += [
            Event("total", "", read_amount(total[1]) + rake, "", total[0]),
            Event("fee", "", rake),
        ]
    seats = clockwise(seats, read_button(lines), events)
    return ToldHand(
        "Winamax", first_line["number"], heading, seats, events, pays_back_in_winnings=True
    )


def _without_dead_blinds(events: list[Event]) -> list[Event]:
    """Before the flop, the sum that a player raises to includes their dead blind."""
    dead: dict[str, Decimal] = {}
    for at, event in enumerate(events):
        if event.kind == RUNS[0]:
            break
        if event.kind == "dead blind":
            dead[event.name] = event.amount
        elif event.kind == "raises":
            events[at] = event._replace(amount=event.amount - dead.get(event.name, 0))
    return events
