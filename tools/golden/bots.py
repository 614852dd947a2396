"""Bots' decisions, through hands that they play against each other."""

import json
from random import Random

from holdem_core.service import answer
from holdem_core.service.records import Json
from tools.golden.equities import ask_in_parts
from tools.golden.hands import random_deal
from tools.golden.trace import Trace

# Fields of a reply that need only be close, such as {"probabilities": 1e-4}.
TOLERANCES: dict[str, float] = {}
STYLES = (
    "balanced", "tight-aggressive", "loose-aggressive", "calling-station",
    "nit", "maniac", "pot-controller", "trapper",
)  # fmt: skip
DIFFICULTIES = ("easy", "medium", "hard", "expert")
_DIFFICULTY_WEIGHTS = (8, 8, 3, 1)


def bot_trace(number: int) -> Trace:
    rng, trace = Random(f"bots {number}"), Trace(f"bots {number}", TOLERANCES)
    deal = random_deal(rng)
    deal["stacks"] = [stack * rng.choice([1, 9]) for stack in deal["stacks"]]
    seen = _unrecorded(deal)
    while seen["turn"]:
        job = {
            "op": "decide",
            "observation": seen["turn"]["observation"],
            "style": rng.choice(STYLES),
            "difficulty": rng.choices(DIFFICULTIES, _DIFFICULTY_WEIGHTS)[0],
            "seed": rng.getrandbits(32),
        }
        if rng.random() < 0.1:
            ask_in_parts(trace, job, 2)
        if rng.random() < 0.1:
            trace.ask(**job | _mistake(rng, seen))
        action = trace.ask(**job)["action"]
        trace.features |= {job["style"], job["difficulty"], f"bot {action.split()[0]}"}
        seen = _unrecorded({"op": "play", "hand": seen["hand"], "action": action, "viewer": None})
    return trace


def _unrecorded(request: Json) -> Json:
    reply: Json = json.loads(answer(json.dumps(request)))["reply"]
    return reply


def _mistake(rng: Random, seen: Json) -> Json:
    observation = seen["turn"]["observation"]
    mistakes: list[Json] = [
        {"style": "toString"},
        {"difficulty": "impossible"},
        {"observation": observation | {"cards": []}},
        {"observation": observation | {"cards": ["Ah", "Ah"]}},
        {"observation": observation | {"board": seen["hand"]["runout"]}},
    ]
    return rng.choice(mistakes)
