"""888poker, and the other rooms of its Pacific network. Every amount is what a player adds."""

import re

from holdem_core.errors import InvalidInput
from holdem_core.formats.events import Event, ToldHand, clockwise
from holdem_core.formats.rooms.lines import HOLE, Grammar, read_button, read_seats
from holdem_core.formats.rooms.words import currency_in, heading_of, structure_of, tournament

HEADING = re.compile(
    r"\*\*\*\* [^*\n]{0,40}Hand History for Game (?P<number>[0-9]{1,30}) \*+(?=\s*.{1,60} Blinds )"
)
_GAME = re.compile(r"([^/]{1,30})/([^/]{1,30}?) Blinds (.{1,60}?) - (.*)")
_TOURNAMENT = re.compile(r"Tournament #([0-9]{1,18}) ?(.{0,80}?)(?: - Table.*| [0-9]+ Max.*)?")
_SEAT = re.compile(r"Seat ([0-9]{1,2}): (.+) \( ?([^()]{1,40}?) ?\)")
_AMOUNT = r"\[(?P<amount>[^\]+]{1,40})\]"
# An English history may have cards in the program's language. V is left out: it is a queen in
# Dutch, but a jack in French.
_CARD_WORDS = {
    "Kreuz": "c", "Karo": "d", "Herz": "h", "Pik": "s",
    "E": "A", "D": "Q", "Kn": "J", "B": "J", "10": "T",
}  # fmt: skip
_CARD_WORD = re.compile(r"Kreuz|Karo|Herz|Pik|\b(?:E|D|Kn|B|10)")
_GRAMMAR = Grammar(
    {
        "{} folds": "folds",
        "{} checks": "checks",
        "{} calls " + _AMOUNT: "calls",
        "{} (?:bets|raises) " + _AMOUNT: "adds",
        "{} posts ante " + _AMOUNT: "ante",
        "{} posts small blind " + _AMOUNT: "small blind",
        "{} posts big blind " + _AMOUNT: "big blind",
        "{} (?:posts )?straddles? " + _AMOUNT: "straddle",
        r"{} posts dead blind \[(?P<amount>[^\]+]{1,40})\+ ?\D?0\D{0,2}\]": "dead blind",
        r"{} posts dead blind \[(?P<amount>[^\]+]{1,40})\+(?P<more>[^\]]{1,40})\]": "late blind",
        "{} (?:shows|mucks) " + HOLE: "shows",
        "{} collected " + _AMOUNT: "collected",
        "Dealt to {} " + HOLE: "dealt",
        "First runout {} collected " + _AMOUNT: "collected",
        "Second runout {} collected " + _AMOUNT: "collected",
        r"(?i:.{0,16}\*\* .{0,16}Dealing .{0,16}(?P<street>flop|turn|river).{0,20}) "
        + HOLE: "deals",
    },
    verbs=r" (?:folds|checks|calls|bets|raises|posts|collected)\b",
)


def tell(first_line: re.Match[str], lines: list[str]) -> ToldHand:
    game = _GAME.fullmatch(lines[0][:200])
    if not game or len(lines) < 2:
        raise InvalidInput("the second line must name the stakes and the game")
    entered = _TOURNAMENT.fullmatch(lines[1][:200])
    currency, event = currency_in(game[1] + lines[1]), entered and tournament(*entered.groups())
    heading = heading_of(structure_of(game[3]), game[4], (game[1], game[2]), currency, event or "")
    seats = read_seats(lines, _SEAT)
    events = [_in_english(e) if e.cards else e for e in _GRAMMAR.events(lines, seats)]
    events += [Event("end")] * any(event.kind == "collected" for event in events)
    seats = clockwise(seats, read_button(lines), events)
    return ToldHand("888poker", first_line["number"], heading, seats, events)


def _in_english(event: Event) -> Event:
    return event._replace(cards=_CARD_WORD.sub(lambda word: _CARD_WORDS[word[0]], event.cards))
