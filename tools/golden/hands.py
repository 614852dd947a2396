"""Hands played a request at a time, mostly short-stacked: that is where the rules are hard."""

from random import Random

from holdem_core.rules.setup import MAX_SEATS, STRUCTURES
from tools.golden.features import features_of
from tools.golden.mistakes import mistaken_deal, mistaken_record, wrong_action
from tools.golden.trace import Trace
from tools.json_object import Json

# A request's cost grows with the square of the table's size, so large tables are dealt less often.
_SEAT_WEIGHTS = (30, 30, 14, 7, 5, 3, 2, 2, 2)
# In big blinds. Each stack is drawn up to one of its table's depths.
_DEPTHS = ((1, 2), (1, 3), (1, 4), (2, 6), (1, 4, 12), (2, 100))
# Decks with these ranks on top give ties, wheels, kickers and the rarest hands.
_CROWDED_RANKS = ((12, 0, 1, 2, 3), (8, 9, 10, 11, 12), (4, 11, 12), (2, 3, 4, 5, 6, 7))


def hand_trace(number: int) -> Trace:
    rng, trace = Random(f"hand {number}"), Trace(f"hand {number}")
    deal = random_deal(rng)
    if rng.random() < 0.06:
        trace.ask(**mistaken_deal(rng, deal))
    seen = trace.ask(**deal)
    seating, viewer = seen["seating"], rng.choice([None, *range(len(seen["positions"]))])
    if not seen["hand"]["actions"] and rng.random() < 0.1:
        seen = trace.ask(op="view", hand=_with_odd_setup(rng, seen["hand"]), viewer=viewer)
        seating = None
    while turn := seen["turn"]:
        if rng.random() < 0.08:
            trace.ask(op="play", hand=seen["hand"], action=wrong_action(rng, turn), viewer=viewer)
        seen = trace.ask(op="play", hand=seen["hand"], action=_action(rng, turn), viewer=viewer)
    trace.features |= features_of(seen, seating)
    _look_back(rng, trace, seen, viewer)
    return trace


def random_deal(rng: Random) -> Json:
    big = rng.choice([2, 3, 5, 10, 10, 100, 10**10 + 1])
    (players,) = rng.choices(range(2, MAX_SEATS + 1), _SEAT_WEIGHTS)
    seats = min(players + rng.choice([0, 1, 2]), MAX_SEATS)
    occupied, depths = rng.sample(range(seats), players), rng.choice(_DEPTHS)
    button, small, last_big = ((rng.randrange(seats) + step) % seats for step in range(3))
    if rng.random() < 0.8:
        small, last_big = (button + 1) % seats, (button + 2) % seats
    last = {"button": button, "small": small, "big": last_big, "order": []}
    return {
        "op": "deal",
        "stakes": {
            "structure": rng.choice(STRUCTURES),
            "smallBlind": rng.choice([big // 2] * 6 + [0, big]),
            "bigBlind": big,
            "ante": rng.choice([0, 0, 0, 0, 1, big // 2]),
            "bigBlindAnte": rng.choice([0, 0, 0, 0, big]),
            "straddle": rng.random() < 0.2,
        },
        "stacks": [
            rng.randint(1, big * rng.choice(depths) + big // 2) if seat in occupied else 0
            for seat in range(seats)
        ],
        "after": last if rng.random() < 0.7 else occupied[0],
        "deck": _deck(rng),
        "viewerSeat": rng.randrange(seats),
    }


def _deck(rng: Random) -> list[int] | Json:
    if rng.random() < 0.4:
        seed = rng.choice([rng.getrandbits(32)] * 8 + [-rng.getrandbits(20), rng.getrandbits(52)])
        return {"seed": seed, "stream": rng.getrandbits(rng.choice([4, 32]))}
    ranks, suits = rng.choice(_CROWDED_RANKS), rng.choice([2, 4, 4])
    return sorted(range(52), key=lambda c: (c // 4 not in ranks or c % 4 >= suits, rng.random()))


def _action(rng: Random, turn: Json) -> str:
    roll = rng.random()
    if turn["raiseTo"] and roll < 0.45:
        least, most = turn["raiseTo"]
        return f"cbr {rng.choice([least, least, most, most, rng.randint(least, most)])}"
    return "f" if roll > (0.8 if turn["call"] else 0.97) else "cc"


def _with_odd_setup(rng: Random, hand: Json) -> Json:
    """What only imported hands have: posts, uneven antes, no blinds, bomb pots, odd bets."""
    setup = hand["setup"]
    big, players = setup["bigBlind"], range(len(setup["stacks"]))
    change = rng.choice(
        [
            {"posts": [0 if blind else rng.choice([0, big]) for blind in setup["blinds"]]},
            {"antes": [rng.randint(0, big) for _ in players]},
            {"blinds": [0 for _ in players], "antes": [1 for _ in players]},
            {"minBet": 2 * big, "bigBet": 3 * big},
            {"blinds": [0 for _ in players], "antes": [big for _ in players], "isBombPot": True},
            {"blinds": [*setup["blinds"][:-1], 2 * big], "hasSmallRaises": True},
        ]
    )
    if len(players) == 2 and rng.random() < 0.3:
        change = {"blinds": [big, 2 * big]}  # The button straddles.
    return {**hand, "setup": setup | change}


def _look_back(rng: Random, trace: Trace, seen: Json, viewer: int | None) -> None:
    hand, roll = seen["hand"], rng.random()
    if roll < 0.04:
        trace.ask(op="view", hand=hand, viewer=viewer)
    elif roll < 0.07:
        trace.ask(op="play", hand=hand, action="cc", viewer=viewer)
    elif roll < 0.15:
        trace.ask(op="view", hand=mistaken_record(rng, hand), viewer=viewer)
    elif roll < 0.25:
        shown = [entry["player"] for entry in seen["log"] if entry["kind"] == "show"]
        partial = {
            "holes": [hole[: rng.choice([0, 1, 2, 2, 2])] for hole in hand["holes"]],
            "runout": hand["runout"][: rng.choice([0, 3, 4, 5, 5, 5, 5])],
            "mucked": rng.sample(shown, rng.randint(0, len(shown))),
        }
        if reply := trace.ask(op="view", hand=hand | partial, viewer=viewer):
            trace.features |= features_of(reply, None)
