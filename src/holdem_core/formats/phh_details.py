"""PHH's optional fields, and our own, whose names start with an underscore."""

import datetime as dt
import re
from dataclasses import replace
from decimal import Decimal
from typing import Any

from holdem_core.arguments import shown
from holdem_core.cards.card import parse_cards
from holdem_core.errors import InvalidInput
from holdem_core.formats.amounts import CURRENCY_SIGNS
from holdem_core.formats.clock import EASTERN_NAMES, identity_time, read_time
from holdem_core.formats.payouts import require_fair
from holdem_core.formats.recorded import KEY_PATTERN, Payout, RecordedHand
from holdem_core.formats.tournaments import names_tournament, with_level
from holdem_core.formats.zones import find_zone

Fields = dict[str, Any]
_HIGHEST_LEVEL = 9999
_ZONE_FIELDS = ("time_zone", "time_zone_abbreviation")


def with_details(
    hand: RecordedHand, fields: Fields, chips: dict[str, list[int]], unknown_stacks: tuple[int, ...]
) -> RecordedHand:
    key, number, event = (
        read_words(name, fields.get(name, "")) for name in ("_key", "hand", "event")
    )
    level = fields.get("level")
    if type(level) is int and 0 <= level <= _HIGHEST_LEVEL:
        event = with_level(event, level)
    clock = _read_clock(fields)
    is_eastern = fields.get("time_zone", fields.get("time_zone_abbreviation")) in EASTERN_NAMES
    hand = replace(
        hand,
        hero=_player(hand, "_hero", fields["_hero"]) if "_hero" in fields else _named_hero(hand),
        time=identity_time(clock, is_eastern=is_eastern) if clock else None,
        number=number,
        room=read_words("venue", fields.get("venue", "")),
        is_double_board=fields.get("_double_board") is True,
        currency=_read_currency(fields),
        event=event,
        is_tournament=bool(hand.state.setup.prizes)
        or fields.get("_tournament", names_tournament(event)) is True,
        unknown_stacks=unknown_stacks,
        payout=_read_payout(hand, fields, chips) if "_collected" in chips else None,
        key=key if re.fullmatch(KEY_PATTERN, key) else "",
    )
    if hand.payout:
        require_fair(hand, hand.payout)
    if not clock:
        return hand
    return hand.moved_to(read_time([(clock, zone) for zone in _read_zones(fields)]))


def read_field(fields: Fields, name: str, kind: type, described: str) -> Any:
    if name not in fields:
        raise InvalidInput(f"'{name}' is missing")
    if not isinstance(fields[name], kind):
        raise InvalidInput(f"'{name}' must be {described}")
    return fields[name]


def read_column(fields: Fields, name: str, players: int) -> list[Any]:
    """A list with an entry for each player."""
    column: list[Any] = read_field(fields, name, list, "a list")
    if len(column) != players:
        raise InvalidInput(f"'{name}' has {len(column)} entries for {players} players")
    return column


def read_words(name: str, value: object) -> str:
    """A number or a date that was typed without quotes is taken as text too."""
    if isinstance(value, list | dict):
        raise InvalidInput(f"'{name}' must hold text, not {shown(value)}")
    # Python refuses to print a very long int.
    return str(Decimal(value) if type(value) is int else value)


def _read_currency(fields: Fields) -> str:
    code, symbol = read_words("currency", fields.get("currency", "")), fields.get("currency_symbol")
    if re.fullmatch("[A-Za-z]{3}", code):
        return code.upper()
    return next((name for name, sign in CURRENCY_SIGNS.items() if sign in (code, symbol)), "")


def _named_hero(hand: RecordedHand) -> int | None:
    """The player called Hero, as converters name the owner of a history."""
    return hand.players.index("Hero") if "Hero" in hand.players else None


def _player(hand: RecordedHand, name: str, number: object) -> int:
    if type(number) is not int or not 1 <= number <= len(hand.holes):
        raise InvalidInput(
            f"'{name}' counts players from 1 to {len(hand.holes)}, not {shown(number)}"
        )
    return number - 1


def _read_clock(fields: Fields) -> list[int] | None:
    day, clock = [fields.get(name) for name in ("year", "month", "day")], fields.get("time")
    if not isinstance(clock, dt.time):
        clock = dt.time()
    parts = [part for part in (*day, clock.hour, clock.minute, clock.second) if type(part) is int]
    return parts if len(parts) == 6 else None


def _read_zones(fields: Fields) -> list[dt.tzinfo]:
    """An abbreviation is no standard, so one that is not known is passed over."""
    name, abbreviation = (read_words(field, fields.get(field, "")) for field in _ZONE_FIELDS)
    zones = [find_zone(name), find_zone(abbreviation)]
    if name and not any(zones):
        raise InvalidInput(f"'time_zone' must be such as 'America/Toronto', not {shown(name)}")
    return [zone for zone in zones if zone] or [dt.UTC]


def _read_payout(hand: RecordedHand, fields: Fields, chips: dict[str, list[int]]) -> Payout:
    reruns, cashed_out = fields.get("_reruns", []), fields.get("_cashed_out", [])
    if not (isinstance(reruns, list) and isinstance(cashed_out, list)):
        raise InvalidInput("'_reruns' and '_cashed_out' must be lists")
    return Payout(
        tuple(chips["_collected"]),
        sum(chips["_rake"]),
        tuple(parse_cards(read_words("_reruns", board)) for board in reruns),
        tuple(_player(hand, "_cashed_out", number) for number in cashed_out),
        tuple(chips.get("_cash_out_fees", ())),
        tuple(chips.get("_insurance", ())),
        sum(chips["_drop"]),
    )
