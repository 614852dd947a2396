"""Tournaments' levels, from the first to beyond the most chips, and their places."""

from random import Random

from holdem_core.rules.setup import MAX_CHIPS, MAX_SEATS
from tools.golden.hands import random_deal
from tools.golden.trace import Trace
from tools.json_object import Json


def tournament_trace(number: int) -> Trace:
    rng, trace = Random(f"tournament {number}"), Trace(f"tournament {number}")
    _levels(rng, trace)
    _places(rng, trace)
    return trace


def _levels(rng: Random, trace: Trace) -> None:
    stakes, length = random_deal(rng)["stakes"], rng.choice([1, 3, 6, 10, 20])
    hand = rng.randint(1, length * rng.choice([2, 12, 12, 100, 10**9]))
    request = {"op": "schedule", "stakes": stakes, "handsPerLevel": length, "hand": hand}
    schedule = trace.ask(**request)
    now = schedule["level"]["stakes"]
    if schedule["nextStakes"] != now:
        trace.features.add("blinds about to rise")
    if now["bigBlind"] == MAX_CHIPS:
        trace.features.add("blinds at their most")
    elif now["ante"]:
        trace.features.add(f"antes on rung {schedule['level']['number'] % 6}")
    if rng.random() < 0.1:
        mistakes: list[Json] = [
            {"hand": 0},
            {"handsPerLevel": 2.5},
            {"stakes": stakes | {"ante": -1}},
        ]
        trace.ask(**request | rng.choice(mistakes))


def _places(rng: Random, trace: Trace) -> None:
    before = [rng.choice([0, 20, 50, 50, 900]) for _ in range(rng.randint(2, MAX_SEATS))]
    after = [stack * rng.choice([0, 2]) for stack in before]
    prizes = rng.choice([[], [100], [65, 35], [50, 30, 20], [33.5] * 3, [9, 8, 7, 6, 5, 4]])
    finishes = trace.ask(op="finishes", before=before, after=after, prizes=prizes)["finishes"]
    places = [finish["place"] for finish in finishes if finish["place"] > 1]
    shown = {
        "joint place": len(set(places)) < len(places),
        "placed by stacks": len(set(places)) > 1,
        "tournament won": sum(map(bool, after)) == 1,
        "seats won": len(finishes) - len(places) > 1,
    }
    trace.features |= {feature for feature, is_shown in shown.items() if is_shown}
    if rng.random() < 0.1:
        trace.ask(op="finishes", before=before, after=rng.choice([after[1:], [-1, *after[1:]]]))
        trace.ask(op="finishes", before=before, after=after, prizes=[30, 70])
    if sum(map(bool, before)) > 1:
        deal = random_deal(rng) | {"stacks": before, "after": before.index(max(before))}
        if dealt := trace.ask(**deal | {"prizes": prizes}):
            trace.ask(op="view", hand=dealt["hand"], viewer=None)
