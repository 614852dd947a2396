"""Ignition, Bovada and Bodog. A seat is named by its position, and every card is told."""

import re

from holdem_core.formats.events import RUNS, Event, Seat, ToldHand, clockwise
from holdem_core.formats.rooms.lines import CARDS, HOLE, Grammar, matches, parted, read_seats
from holdem_core.formats.rooms.words import (
    AMOUNT,
    currency_in,
    heading_of,
    read_amount,
    structure_of,
    tournament,
)

HEADING = re.compile(
    r"(?:Ignition|Bovada|Bodog)[\w. ]{0,12}? Hand #(?P<number>\w{1,30})(?P<rest>.{0,300})"
)
_ME = " [ME]"
_SEAT = re.compile(r"Seat ([0-9]{1,6}): (.+?) \((\S{1,30}) in chips\)")
_TOURNAMENT = re.compile(r"Tournament #([\w-]{1,30}).*Level ([0-9]{1,4}) \((\S+)/([^\s)]+)\)")
_TOTAL = re.compile(r"Total Pot ?\((\S{1,30}?)\).*")
_WHY = r"(?: ?\([^()]{0,30}\))?"
_GRAMMAR = Grammar(
    {
        "{} : Card dealt to a spot " + HOLE: "shows",
        "{} : Folds?" + _WHY + "(?: & shows " + HOLE + ")?": "folds",
        "{} : Checks?" + _WHY: "checks",
        "{} : Calls?" + _WHY + " " + AMOUNT: "calls",
        "{} : (?:Raises|All-in)" + _WHY + r" \S{1,30} to " + AMOUNT: "raises",
        "{} : (?:Bets|Raises|All-in)" + _WHY + " " + AMOUNT: "adds",
        "{} : Ante chip " + AMOUNT: "ante",
        "{} : (?:Ante/)?Small [Bb]lind " + AMOUNT: "small blind",
        "{} : Big [Bb]lind(?:/Bring in)? " + AMOUNT: "big blind",
        "{} : Posts (?:dead )?chip " + AMOUNT: "late blind",
        "{} : (?:Posts )?[Ss]traddles? " + AMOUNT: "straddle",
        "{} : Mucks " + HOLE + ".*": "mucks",
        "{} : Hand [Rr]esult(?:-Side [Pp]ot)? " + AMOUNT: "collected",
        r"\*\*\* (?:FLOP|TURN|RIVER) \*\*\* " + CARDS: RUNS[0],
    },
    verbs=r" : (?:Fold|Check|Call|Bets|Raises|All-in|Posts|Hand [Rr]esult)",
)


def tell(first_line: re.Match[str], lines: list[str]) -> ToldHand:
    rest, entered = first_line["rest"], _TOURNAMENT.search(first_line["rest"])
    structure = structure_of(rest)
    listed = read_seats(parted(lines, "***")[0], _SEAT)
    you = next((seat.name.removesuffix(_ME).strip() for seat in listed if _ME in seat.name), None)
    # A tournament's seats bear entry numbers, but they are listed in order.
    seats = [Seat(at, s.name.removesuffix(_ME).strip(), s.stack) for at, s in enumerate(listed, 1)]
    play, summary = parted([re.sub(r" {1,4}\[ME\]", "", line) for line in lines], "*** SUMMARY")
    posts, betting = (_GRAMMAR.events(part, seats) for part in parted(play, "*** HOLE CARDS"))
    events = [_as_post(event, posts) for event in posts]
    events += [
        e._replace(kind="dealt") if e.kind == "shows" and e.name == you else e for e in betting
    ]
    totals = [Event("total", "", read_amount(t[1]), "", t[0]) for t in matches(_TOTAL, summary)]
    events += totals[:1] or [Event("end")] * bool(summary)
    heading = heading_of(
        structure,
        rest,
        entered and (entered[3], entered[4]),
        currency_in("".join(lines[:3])),
        tournament(entered[1], "", entered[2]) if entered else "",
    )
    button = next((seat.number for seat in seats if seat.name == "Dealer"), None)
    return ToldHand(
        "Ignition", first_line["number"], heading, clockwise(seats, button, events), events
    )


def _as_post(event: Event, posts: list[Event]) -> Event:
    """A dead chip is both missed blinds, or the small one alone."""
    if event.kind == "adds":
        return event._replace(kind="all-in post")
    is_small = any(post.kind == "big blind" and event.amount < post.amount for post in posts)
    return event._replace(kind="dead blind") if is_small and "dead chip" in event.line else event
