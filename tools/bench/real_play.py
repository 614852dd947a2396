"""Decisions as they come up when hard bots of every style play each other, 100 big blinds deep."""

import json
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from holdem_core.service import answer
from holdem_core.strategy.styles import STYLES
from tools.json_object import Json

TABLES = {"six-handed": 6, "heads-up": 2}
STAKES = {
    "structure": "no-limit", "smallBlind": 50, "bigBlind": 100,
    "ante": 0, "bigBlindAnte": 0, "straddle": False,
}  # fmt: skip


class Played(NamedTuple):
    hand: int
    styles: list[str]
    request: Json
    action: str


def ask(**request: object) -> Json:
    reply: Json = json.loads(answer(json.dumps(request)))["reply"]
    return reply


def deal(seats: int, number: int) -> Json:
    deck, stacks = {"seed": seats, "stream": number}, [10_000] * seats
    return ask(op="deal", stakes=STAKES, stacks=stacks, after=0, deck=deck, viewerSeat=0)


def decision(seen: Json, style: str, seed: int) -> Json:
    bot = {"style": style, "difficulty": "hard", "seed": seed}
    return {"op": "decide", "observation": seen["turn"]["observation"], **bot}


def real_play(seats: int) -> Iterator[Played]:
    seeds = count()
    for number in count():
        seen = deal(seats, number)
        styles = [STYLES[(number + player) % len(STYLES)] for player in range(seats)]
        while turn := seen["turn"]:
            request = decision(seen, styles[turn["player"]], next(seeds))
            action = ask(**request)["action"]
            yield Played(number, styles, request, action)
            seen = ask(op="play", hand=seen["hand"], action=action, viewer=None)
