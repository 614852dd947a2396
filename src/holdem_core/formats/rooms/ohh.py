"""Open Hand History: a JSON object for each hand, as hh-specs.handhistory.org sets it out."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from functools import partial
from typing import Any

from holdem_core.arguments import shown
from holdem_core.errors import InvalidInput
from holdem_core.formats.amounts import require_amount
from holdem_core.formats.events import Event, Heading, Seat, ToldHand, clockwise
from holdem_core.formats.recorded import KEY_PATTERN, BadHand, RecordedHand, require_hand_length
from holdem_core.formats.rooms.words import heading_of, read_amount, structure_of, tournament
from holdem_core.formats.settlement import settle, settled_or_refused

SIGN = re.compile(r'(?<!\\)"ohh"\s*:\s*(?=\{)')
KEY_FIELD = "holdem_key"
PLAY_MONEY = "XPM"
KINDS = {
    "Dealt Cards": "dealt", "Mucks Cards": "mucks", "Shows Cards": "shows", "Post Ante": "ante",
    "Post SB": "small blind", "Post BB": "big blind", "Straddle": "straddle",
    "Post Dead": "dead blind", "Post Extra Blind": "late blind", "Fold": "folds",
    "Check": "checks", "Call": "calls", "Bet": "adds", "Raise": "adds", "Add to Pot": "drop",
}  # fmt: skip
_IDLE = ("Added Chips", "Sits Down", "Stands Up", "Payout", "Add to Stack")
_BOARD_SIZES = {"Flop": 3, "Turn": 4, "River": 5}
_NUMBER = re.compile(r'"game_number"\s*:\s*"?([\w-]{1,60})')
_UNHEADED = 'its "ohh" field is damaged or missing'
_MOST_BRACKETS, _DECIMALS = 600, 6
# The standard counts what a player adds. Some programs give a raise's sum, or every action's.
_DIALECTS: tuple[dict[str, str], ...] = (
    {},
    {"Raise": "raises"},
    {"Raise": "raises", "Call": "calls to"},
)

Fields = dict[str, Any]


def hand_starts(text: str) -> list[int]:
    return [found.start() for found in SIGN.finditer(text)]


def parse(text: str) -> Iterator[RecordedHand | BadHand]:
    before, *bodies = SIGN.split(text)
    yield from (BadHand(found[1], _UNHEADED) for found in _NUMBER.finditer(before))
    for body in bodies:
        first, *unheaded = [found[1] for found in _NUMBER.finditer(body)] or [
            "a hand with no number"
        ]
        yield settled_or_refused(first, partial(_read, body))
        yield from (BadHand(number, _UNHEADED) for number in unheaded)


def _read(body: str) -> RecordedHand:
    require_hand_length(len(body))
    if body.count("[") + body.count("{") > _MOST_BRACKETS:
        raise InvalidInput(f"a hand may have at most {_MOST_BRACKETS} lists and objects")
    try:
        fields, _ = json.JSONDecoder(parse_float=Decimal, parse_int=Decimal).raw_decode(body)
    except (ValueError, ArithmeticError) as error:
        raise InvalidInput(f"its JSON is damaged or cut short: {error}") from None
    try:
        return settle(_tell(fields, _DIALECTS[0]))
    except InvalidInput:
        for dialect in _DIALECTS[1:]:
            with suppress(InvalidInput):
                if (hand := settle(_tell(fields, dialect))).payout:
                    return hand
        raise


def _tell(fields: Fields, dialect: dict[str, str]) -> ToldHand:
    heading, players = _heading(fields), _objects(fields, "players")
    names = {_text(one, "id"): _name(one) for one in players}
    seats = [
        Seat(
            int(_amount(one, "seat")),
            names[_text(one, "id")],
            _amount(one, "starting_stack"),
            one.get("is_sitting_out") is True,
        )
        for one in players
    ]
    you = names.get(_text(fields, "hero_player_id"))
    events = [
        Event("dealt", names[_text(one, "id")], cards=cards)
        for one in players
        if (cards := _cards(one))
    ]
    for round_ in _objects(fields, "rounds"):
        if (size := _BOARD_SIZES.get(_text(round_, "street").title())) and (
            cards := _cards(round_)
        ):
            events.append(Event("deals", "", Decimal(size), cards, cards))
        for action in _objects(round_, "actions"):
            events += _action(action, names, dialect, heading)
    events = [
        e._replace(kind="shows") if e.kind == "dealt" and e.name != you else e for e in events
    ]
    events += _payments(_objects(fields, "pots"), names)
    if re.fullmatch(KEY_PATTERN, key := _text(fields, KEY_FIELD)):
        events.append(Event("said", cards=key))
    button = int(_amount(fields, "dealer_seat")) if fields.get("dealer_seat") is not None else None
    room, number = _text(fields, "site_name"), _text(fields, "game_number")
    return ToldHand(room, number, heading, clockwise(seats, button, events), events)


def _name(player: Fields) -> str:
    return _text(player, "display") or _text(player, "name") or f"Seat {_text(player, 'seat')}"


def _heading(fields: Fields) -> Heading:
    limit, entry = (_object(fields, name) for name in ("bet_limit", "tournament_info"))
    structure = structure_of(f"{_text(fields, 'game_type')} {_text(limit, 'bet_type')}")
    is_tournament = fields.get("tournament") is True or bool(_text(entry, "tournament_number"))
    name, code = _text(entry, "name"), _text(fields, "currency").upper()
    event = (
        name
        if name.startswith("Tournament")
        else tournament(_text(entry, "tournament_number"), name)
    )
    is_money = re.fullmatch("[A-Z]{3}", code) and code not in (PLAY_MONEY, "PPC")
    heading = heading_of(
        structure,
        _text(fields, "start_date_utc"),
        None,
        code if is_money else "",
        event * is_tournament,
    )
    small, big = (_amount(fields, f"{size}_blind_amount") for size in ("small", "big"))
    stakes = (big, 2 * big) if structure == "fixed-limit" else (small, big)
    return heading._replace(stakes=stakes if big else None, cap=_amount(limit, "bet_cap") or None)


def _action(
    action: Fields, names: dict[str, str], dialect: dict[str, str], heading: Heading
) -> Iterator[Event]:
    word, amount = _text(action, "action"), _amount(action, "amount")
    line = f"action {_text(action, 'action_number')}, {word}"
    kind = dialect.get(word) or KINDS.get(word)
    if kind == "dead blind" and heading.stakes and amount > heading.stakes[1]:
        kind = "late blind"
    if kind == "drop":
        yield Event(kind, "", amount, "", line)
    elif kind:
        amount *= kind not in ("folds", "checks", "mucks")
        yield Event(kind, _player(action, names), amount, _cards(action), line)
    elif word not in _IDLE:
        raise InvalidInput(f"'{line}' is not an action that the standard names")


def _payments(pots: list[Fields], names: dict[str, str]) -> Iterator[Event]:
    """A hand with no pots is unfinished."""
    for pot in pots:
        for win in _objects(pot, "player_wins"):
            name, price = _player(win, names), _amount(win, "cashout_amount")
            if price:
                yield Event("cashed out", name, price, fee=_amount(win, "cashout_fee"))
            else:
                yield Event("collected", name, _amount(win, "win_amount"))
            yield Event("compensation", name, _amount(win, "bonus_amount"))
    if any("rake" in pot for pot in pots):
        yield Event(
            "fee", "", sum([_amount(p, "rake") + _amount(p, "jackpot") for p in pots], Decimal())
        )
    if pots:
        yield Event(
            "total", "", sum([_amount(pot, "amount") for pot in pots], Decimal()), "", "pots"
        )


def _player(fields: Fields, names: dict[str, str]) -> str:
    if (player := _text(fields, "player_id")) not in names:
        raise InvalidInput(f"no player has the id {shown(player)}")
    return names[player]


def _object(fields: Fields, name: str) -> Fields:
    if not isinstance(found := fields.get(name) or {}, dict):
        raise InvalidInput(f"'{name}' must be an object")
    return found


def _objects(fields: Fields, name: str) -> list[Fields]:
    found = fields.get(name) or []
    if not (isinstance(found, list) and all(isinstance(one, dict) for one in found)):
        raise InvalidInput(f"'{name}' must be a list of objects")
    return found


def _text(fields: Fields, name: str) -> str:
    if isinstance(found := fields.get(name), list | dict):
        raise InvalidInput(f"'{name}' must be text")
    return "" if found is None else str(found)


def _amount(fields: Fields, name: str) -> Decimal:
    """Programs that count in binary fractions leave noise in the last places."""
    found = fields.get(name) or 0
    amount = (
        read_amount(found)
        if isinstance(found, str)
        else require_amount(f"'{name}'", found, is_exact=False)
    )
    if amount < 0 and name != "bonus_amount":
        raise InvalidInput(f"'{name}' cannot be negative")
    return round(amount, _DECIMALS).normalize()


def _cards(fields: Fields) -> str:
    found = fields.get("cards") or []
    cards = found if isinstance(found, list) else [found]
    return " ".join([str(card) for card in cards if str(card).strip("?Xx")])
