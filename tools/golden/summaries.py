"""Summaries of hands, some deep enough for every statistic and some all-in on each street."""

from random import Random

from holdem_core.stats.statistics import SUMMARISED
from tools.golden.hands import random_deal
from tools.golden.trace import Trace
from tools.json_object import Json


def summary_trace(number: int) -> Trace:
    rng = Random(f"summary {number}")
    # Stakes reach 10^10 chips, and the engines add up exact shares in different orders.
    trace = Trace(f"summary {number}", {"expected": 0.01})
    hand = played_hand(rng, random_deal(rng))
    summary = trace.ask(op="summarise", hand=hand)
    for player in summary["players"]:
        done = zip(SUMMARISED, player["counts"], strict=True)
        trace.features |= {name for name, count in done if count}
    if summary["expected"]:
        trace.features.add("all-in luck")
    if rng.random() < 0.2:
        trace.ask(op="summarise", hand=hand | {"actions": hand["actions"][:-1]})
        trace.ask(op="summarise", hand=hand | {"holes": [[], *hand["holes"][1:]]})
        trace.ask(op="holdings", range=rng.choice(["AKs, QQ+", "KhAh", "T9s-76s", "AAs"]))
    return trace


def played_hand(rng: Random, deal: Json) -> Json:
    """The record of a hand played to its end at random, in small bets."""
    ask = Trace("unrecorded").ask
    seen = ask(**deal)
    while turn := seen["turn"]:
        actions = ["cc", "cc", "f" if turn["call"] else "cc"]
        if turn["raiseTo"]:
            actions.append(f"cbr {turn['raiseTo'][0]}")
        seen = ask(op="play", hand=seen["hand"], action=rng.choice(actions), viewer=None)
    record: Json = seen["hand"]
    return record
