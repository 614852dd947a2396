"""Spots as the editor sends them: played in part, on any part of a board, with stacks changed."""

from random import Random

from tools.golden.hands import random_deal
from tools.golden.summaries import played_hand
from tools.golden.trace import Trace
from tools.json_object import Json


def spot_trace(number: int) -> Trace:
    rng, trace = Random(f"spot {number}"), Trace(f"spot {number}")
    deal = random_deal(rng)
    stacks = [stack * 8 for stack in deal["stacks"] if stack]
    hand = played_hand(rng, deal | {"stacks": stacks, "after": len(stacks) - 1})
    hero = rng.randrange(len(stacks))
    if rng.random() < 0.3:
        stacks[rng.randrange(len(stacks))] = 1
    request = {
        "op": "compose",
        "stakes": deal["stakes"],
        "stacks": stacks,
        "hero": hero,
        "cards": hand["holes"][hero],
        "board": hand["runout"][: rng.randint(0, 5)],
        "actions": hand["actions"][: rng.randint(0, len(hand["actions"]))],
    }
    spot = trace.ask(**request)
    ending = "a turn" if spot["turn"] else "cards due" if spot["boardDue"] else "no decision"
    trace.features.add(f"spot with {ending}")
    if spot["actions"] != request["actions"]:
        trace.features.add("spot cut short")
    if rng.random() < 0.15:
        mistakes: list[Json] = [
            {"hero": rng.choice([-1, len(stacks)])},
            {"cards": []},
            {"board": [*hand["runout"], hand["holes"][hero - 1][0]]},
            {"board": hand["holes"][hero]},
            {"actions": ["check"]},
        ]
        trace.ask(**request | rng.choice(mistakes))
    return trace
