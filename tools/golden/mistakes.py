"""Requests that keep to the protocol's types but are wrong as poker."""

from random import Random

from holdem_core.rules.setup import MAX_CHIPS
from tools.json_object import Json

_NOT_ACTIONS = ("", "F", "cbr", "cbr -5", "cbr 1.5", "cc\n", "cbr 5\n", "cbr ٣", "cbr " + "9" * 16)


def wrong_action(rng: Random, turn: Json) -> str:
    if rng.random() < 0.15:
        return rng.choice(_NOT_ACTIONS)
    least, most = turn["raiseTo"] or (turn["allInTo"] + 1, turn["allInTo"])
    return f"cbr {rng.choice([least - 1, least - 1, most + 1, most + 1, '000'])}"


def mistaken_deal(rng: Random, deal: Json) -> Json:
    stakes = deal["stakes"]
    mistakes: list[Json] = [
        {"op": rng.choice(["shuffle", "constructor"])},
        {"stacks": rng.choice([[], [0, 5], [5] * 11])},
        {"stacks": [rng.choice([-1, 2.5, MAX_CHIPS + 1]), *deal["stacks"][1:]]},
        {"after": rng.choice([-1, 10])},
        {"deck": rng.choice([list(range(51)), [*range(51), 0], list(range(1, 53))])},
        {"deck": {"seed": 0.5, "stream": 0}},
        {"stakes": stakes | {"structure": "spread-limit"}},
        {"stakes": stakes | {"smallBlind": stakes["bigBlind"] + 1}},
        {"stakes": stakes | {"smallBlind": 0, "bigBlind": rng.choice([0, MAX_CHIPS])}},
        {"stakes": stakes | {rng.choice(["smallBlind", "ante", "bigBlindAnte"]): -1}},
    ]
    return deal | rng.choice(mistakes)


def mistaken_record(rng: Random, hand: Json) -> Json:
    holes, runout = hand["holes"], hand["runout"]
    mistakes: list[Json] = [
        {"setup": hand["setup"] | {rng.choice(["blinds", "posts", "antes"]): [0]}},
        {"holes": holes[1:]},
        {"holes": [holes[0] + runout[:1], *holes[1:]]},
        {"holes": [holes[1], *holes[1:]]},
        {"holes": [[rng.choice(["Xx", "", "A", "10♥️", "aS", "K♧"])], *holes[1:]]},
        {"runout": rng.choice([runout[:1], runout[:2], runout + holes[0]])},
        {"actions": [*hand["actions"], rng.choice(["f", "check"])]},
        {"actions": hand["actions"][:-1], "mucked": [0]},
        {"mucked": [len(holes)]},
    ]
    return hand | rng.choice(mistakes)
