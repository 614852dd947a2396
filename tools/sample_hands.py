"""Hands played at random, as the page stores them, for tests and benchmarks of its history."""

import json
from random import Random
from typing import cast

from playwright.sync_api import FilePayload, Page

from holdem_core.protocol import HandRecord
from holdem_core.service.records import read_hand
from tools.golden.summaries import played_hand
from tools.json_object import Json

_CAST_SIZE, _FIRST_TIME, _MINUTE = 6, 1_700_000_000_000, 60_000
_STAKES = {
    "structure": "no-limit", "smallBlind": 5, "bigBlind": 10,
    "ante": 0, "bigBlindAnte": 0, "straddle": False,
}  # fmt: skip


def sample_hand(number: int) -> Json:
    rng = Random(f"sample {number}")
    stacks = [rng.choice([40, 200, 1000]) for _ in range(_CAST_SIZE)]
    deck = {"seed": 1, "stream": number}
    deal = {"op": "deal", "stakes": _STAKES, "stacks": stacks, "after": 0, "deck": deck}
    record = played_hand(rng, deal | {"viewerSeat": 0})
    finishing = read_hand(cast("HandRecord", record)).stacks
    net = [end - start for end, start in zip(finishing, record["setup"]["stacks"], strict=True)]
    return {
        "version": 1,
        "id": f"sample-{number:017}",
        "time": _FIRST_TIME + number * _MINUTE,
        "record": record,
        "you": number % _CAST_SIZE,
        "players": [{"name": f"Player {n + 1}", "style": None} for n in range(_CAST_SIZE)],
        "result": {"stacks": finishing, "net": net},
        "table": None,
    }


def restore_hands(page: Page, hands: list[Json]) -> None:
    backup = {"format": "holdem-backup", "version": 1, "records": {"hands": hands}}
    file = FilePayload(name="b.json", mimeType="text/plain", buffer=json.dumps(backup).encode())
    page.get_by_role("link", name="Settings").click()
    page.get_by_label("Restore a backup").set_input_files(file)
    page.get_by_text("Added").wait_for()
