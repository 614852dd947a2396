"""partypoker, as its program wrote hands and as MyGame exports them."""

import re

from holdem_core.errors import InvalidInput
from holdem_core.formats.events import Event, ToldHand, clockwise
from holdem_core.formats.rooms.lines import HOLE, Grammar, matches, read_button, read_seats
from holdem_core.formats.rooms.words import (
    AMOUNT,
    currency_in,
    heading_of,
    read_amount,
    structure_of,
    tournament,
)

HEADING = re.compile(
    r"\*\*\*\* Hand History [Ff]or Game (?P<number>\w{1,40}) \*+(?!\*|\s*.{1,60} Blinds ).{0,30}"
)
_STAKES = re.compile(r"(?:^|Blinds(?:-Antes)?\()([^\s/(]{1,20})/([^\s/)]{1,20})", re.MULTILINE)
_NUMBER = re.compile(r"(?:Trny: ?|Tournament #)([0-9]{1,18})")
_LEVEL = re.compile(r"Level: ?([0-9]{1,4})")
_BUY_IN = re.compile(r"\(Buyin ([^)]{1,40})\)|(\S{1,20}) [A-Z]{3} Buy-in")
_SEAT = re.compile(r"[Ss]eat ([0-9]{1,2}): (.+?) \( ?([^()]{1,40}?) ?\)(?: - \([^()]*/[^()]*\))?")
# Amounts fit hundredths of a chip in a 32-bit float, which holds every count of chips up to this.
_MOST_EXACT_CHIPS = 2**24 // 25
_RAKE = re.compile(r"Main Pot: .* Rake: (\S{1,30})")
_AMOUNT = r" +[\[(](?P<amount>[^\])]{1,40})[\])]\.?"
_SHOWN = rf"[^\[]*(?:{HOLE}.*)?"
_GRAMMAR = Grammar(
    {
        "{} folds": "folds",
        "{} checks": "checks",
        "{} calls" + _AMOUNT: "calls",
        "{} calls " + AMOUNT: "calls",
        "{} (?:bets|raises|is all-In)" + _AMOUNT: "adds",
        "{} bets " + AMOUNT: "adds",
        r"{} raises \S{1,30} to " + AMOUNT: "raises",
        "{} posts ante(?: of)?" + _AMOUNT: "ante",
        "{} posts small blind" + _AMOUNT: "small blind",
        "{} posts big blind" + _AMOUNT: "big blind",
        r"{} posts big blind \+ dead" + _AMOUNT: "late blind",
        "{} (?:posts )?straddles?" + _AMOUNT: "straddle",
        "{} (?:shows|doesn't show) " + HOLE + ".*": "shows",
        "{} wins +" + AMOUNT + r"(?: [A-Z]{3}| chips|(?= from))(?: from .*|\.)?": "collected",
        r"{} Cashed out +balance " + AMOUNT + "," + _SHOWN: "cashed out to",
        r"{} balance .*?collected " + AMOUNT + "," + _SHOWN: "collected",
        r"{} balance \S{1,30}, lost " + AMOUNT + " ?" + HOLE + ".*": "lost",
        r"{} balance [^\[]*" + HOLE + ".*": "shows",
        "Dealt to {} " + HOLE: "dealt",
        r"\*\* Dealing (?i:(?P<street>flop|turn|river)) \*\*[ :]+" + HOLE: "deals",
    },
    verbs=r" (?:folds|checks|calls|bets|raises|posts|Cashed out|wins \W?[0-9])",
)


def tell(first_line: re.Match[str], lines: list[str]) -> ToldHand:
    game, _, clock = (lines or [""])[0][:300].rpartition(" - ")
    if not game:
        raise InvalidInput("the second line must name the game and the time")
    seats = read_seats(lines, _SEAT)
    about = "\n".join([game, *(line for line in lines if line.startswith(("Trny", "Blinds")))])
    stakes, number, level, buy_in = (x.search(about) for x in (_STAKES, _NUMBER, _LEVEL, _BUY_IN))
    event = number and tournament(
        number[1], "".join(buy_in.groups("")) if buy_in else "", level and level[1]
    )
    currency = currency_in(
        "".join([game, lines[1], *(line for line in lines if "eat " in line[:5])])
    )
    heading = heading_of(
        structure_of(game), clock, stakes and (stakes[1], stakes[2]), currency, event or ""
    )
    events = _GRAMMAR.events(lines, seats)
    kinds = {event.kind for event in events}
    if "cashed out to" in kinds:
        events += [Event("fee", amount=read_amount(rake[1])) for rake in matches(_RAKE, lines)]
    events += [Event("end")] * bool(kinds & {"collected", "cashed out to", "lost"})
    seats = clockwise(seats, read_button(lines), events)
    told = ToldHand("partypoker", first_line["number"], heading, seats, events)
    # Each rounded amount is a chip or so out, and a pot is the sum of several.
    slack = 2 * int(sum(seat.stack for seat in seats) // _MOST_EXACT_CHIPS) if event else 0
    return told._replace(pays_back_in_winnings=True, slack=slack)
