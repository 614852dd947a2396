"""A tournament's levels and places."""

from __future__ import annotations

from typing import TYPE_CHECKING

from holdem_core.rules.prizes import prize_equities
from holdem_core.rules.tournament import Level, finishes_of, level_of
from holdem_core.service.records import read_stakes, write_stakes

if TYPE_CHECKING:
    from holdem_core import protocol

_LEVELS_AHEAD = 3


def schedule(request: protocol.ScheduleRequest) -> protocol.Schedule:
    first, length, hand = read_stakes(request["stakes"]), request["handsPerLevel"], request["hand"]
    level = level_of(hand, first, length)
    coming = [level_of(hand + length * (n + 1), first, length) for n in range(_LEVELS_AHEAD)]
    return {
        "level": _write_level(level),
        "coming": [_write_level(each) for each in coming],
        "handsLeft": level.last_hand - hand + 1,
        "nextStakes": write_stakes(level_of(hand + 1, first, length).stakes),
    }


def finishes(request: protocol.FinishesRequest) -> protocol.FinishesReply:
    before, after, prizes = request["before"], request["after"], request.get("prizes", [])
    settled = finishes_of(before, after, prizes)
    return {
        "finishes": [{"seat": seat, "place": place} for seat, place in settled],
        "equities": prize_equities(prizes, before, after),
    }


def _write_level(level: Level) -> protocol.Level:
    return {
        "number": level.number,
        "firstHand": level.first_hand,
        "lastHand": level.last_hand,
        "stakes": write_stakes(level.stakes),
    }
