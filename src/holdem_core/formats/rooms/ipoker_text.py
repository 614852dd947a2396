"""iPoker's hands as text, as PokerTracker exports them. Even chips have a currency's sign."""

import re

from holdem_core.errors import InvalidInput
from holdem_core.formats.events import Event, ToldHand, clockwise
from holdem_core.formats.rooms.ipoker import rank_first
from holdem_core.formats.rooms.lines import HOLE, Grammar, matches, parted, read_seats
from holdem_core.formats.rooms.words import (
    AMOUNT,
    currency_in,
    heading_of,
    read_amount,
    structure_of,
    tournament,
)

HEADING = re.compile(r"GAME #(?P<number>[0-9]{1,30}) Version:\S{1,30} (?P<rest>.{1,200})")
_GAME = re.compile(r"(.+?) +(?:Tournament|(\S+)/(\S+)) +([0-9]{4}-.*)")
_BLINDS = re.compile(r"Table Info: .*Blinds: (\S+)/(\S*[0-9])(?:, .*)?")
_TOURNAMENT = re.compile(r"Table .*, ([0-9]{1,18}) \(Tournament: (.*)\)")
_SEAT = re.compile(r"Seat ([0-9]{1,2}): (.+) \((\S{1,30}) in chips\)( +DEALER)?")
_TOTAL = re.compile(r"Total pot (\S{1,30}) Rake (\S{1,30})")
_POSTED = "(?: Allin)? " + AMOUNT
_GRAMMAR = Grammar(
    {
        "{}: Fold": "folds",
        "{}: Check": "checks",
        "{}: Call " + AMOUNT: "calls",
        "{}: (?:Bet|Allin) " + AMOUNT: "adds",
        r"{}: Raise \(NF\) " + AMOUNT: "raises",
        "{}: Post Ante" + _POSTED: "ante",
        "{}: Post SB" + _POSTED: "small blind",
        "{}: Post BB" + _POSTED: "big blind",
        "{}: (?:Shows|Mucks) " + HOLE + ".*": "shows",
        "{}: wins " + AMOUNT: "collected",
        "Dealt to {} " + HOLE: "dealt",
        r"\*\*\* (?P<street>FLOP|TURN|RIVER) \*\*\* " + HOLE: "deals",
    },
    # It has no chat, so any other line that has a player and an amount is damaged.
    verbs=r": .*[0-9]",
)


def tell(first_line: re.Match[str], lines: list[str]) -> ToldHand:
    game = _GAME.fullmatch(first_line["rest"].strip())
    if not game:
        raise InvalidInput("the first line must name the game, the stakes and the time")
    structure, opening = structure_of(game[1]), parted(lines, "***")[0]
    stakes, event = (game[2], game[3]) if game[2] else None, ""
    if not stakes:
        entered = next(matches(_TOURNAMENT, opening), None)
        event = tournament(*entered.groups()) if entered else tournament("")
        if structure != "fixed-limit":
            stakes = next(((found[1], found[2]) for found in matches(_BLINDS, opening)), None)
    heading = heading_of(structure, game[4], stakes, currency_in(game[3] or ""), event)
    seats = read_seats(opening, _SEAT)
    # What follows the winners is of a hand whose first line is damaged.
    play, summary = parted(lines, "*** SUMMARY")
    events = _GRAMMAR.events(play + parted(summary, "Seat ")[0], seats)
    events = [event._replace(cards=rank_first(event.cards)) for event in events]
    for total in matches(_TOTAL, summary[:2]):
        paid, rake = map(read_amount, total.groups())
        events += [Event("total", "", paid + rake, "", total[0]), Event("fee", "", rake)]
    if summary and not any(event.kind == "total" for event in events):
        raise InvalidInput("the hand's result is damaged or cut off")
    button = next((int(seat[1]) for seat in matches(_SEAT, opening) if seat[4]), None)
    seats = clockwise(seats, button, events)
    return ToldHand(
        "iPoker", first_line["number"], heading, seats, events, "Uncalled:Y" not in game[1]
    )
