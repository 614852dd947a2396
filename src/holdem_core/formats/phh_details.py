"""PHH's optional fields, and our own, whose names start with an underscore."""

import datetime as dt
import re
from dataclasses import replace
from decimal import Decimal
from typing import Any

from holdem_core.arguments import shown
from holdem_core.cards.card import parse_cards
from holdem_core.errors import InvalidInput
from holdem_core.formats.clock import EASTERN_NAMES, read_time
from holdem_core.formats.payouts import require_fair
from holdem_core.formats.recorded import KEY_PATTERN, Payout, RecordedHand
from holdem_core.formats.tournaments import names_tournament

Fields = dict[str, Any]


def with_details(hand: RecordedHand, fields: Fields, chips: dict[str, list[int]]) -> RecordedHand:
    key, currency, number, event = (
        read_words(name, fields.get(name, "")) for name in ("_key", "currency", "hand", "event")
    )
    hand = replace(
        hand,
        hero=_player(hand, "_hero", fields["_hero"]) if "_hero" in fields else _named_hero(hand),
        time=_read_time(fields),
        number=number,
        currency=currency if re.fullmatch("[A-Z]{3}", currency) else "",
        event=event,
        is_tournament=fields.get("_tournament", "level" in fields or names_tournament(event))
        is True,
        payout=_read_payout(hand, fields, chips) if "_collected" in chips else None,
        key=key if re.fullmatch(KEY_PATTERN, key) else "",
    )
    if hand.payout:
        require_fair(hand, hand.payout)
    return hand


def read_words(name: str, value: object) -> str:
    """A number or a date that was typed without quotes is taken as text too."""
    if isinstance(value, list | dict):
        raise InvalidInput(f"'{name}' must hold text, not {shown(value)}")
    # Python refuses to print a very long int.
    return str(Decimal(value) if type(value) is int else value)


def _named_hero(hand: RecordedHand) -> int | None:
    """The player called Hero, as converters name the owner of a history."""
    return hand.players.index("Hero") if "Hero" in hand.players else None


def _player(hand: RecordedHand, name: str, number: object) -> int:
    if type(number) is not int or not 1 <= number <= len(hand.holes):
        raise InvalidInput(
            f"'{name}' counts players from 1 to {len(hand.holes)}, not {shown(number)}"
        )
    return number - 1


def _read_time(fields: Fields) -> int | None:
    day, clock = [fields.get(name) for name in ("year", "month", "day")], fields.get("time")
    if not isinstance(clock, dt.time):
        clock = dt.time()
    parts = [part for part in (*day, clock.hour, clock.minute, clock.second) if type(part) is int]
    zone = fields.get("time_zone", fields.get("time_zone_abbreviation"))
    return read_time(parts, is_eastern=zone in EASTERN_NAMES) if len(parts) == 6 else None


def _read_payout(hand: RecordedHand, fields: Fields, chips: dict[str, list[int]]) -> Payout:
    reruns, cashed_out = fields.get("_reruns", []), fields.get("_cashed_out", [])
    if not (isinstance(reruns, list) and isinstance(cashed_out, list)):
        raise InvalidInput("'_reruns' and '_cashed_out' must be lists")
    return Payout(
        tuple(chips["_collected"]),
        sum(chips["_rake"]),
        tuple(parse_cards(read_words("_reruns", board)) for board in reruns),
        tuple(_player(hand, "_cashed_out", number) for number in cashed_out),
    )
