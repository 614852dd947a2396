"""Sampled equity, whose tallies must be equal to the last trial, and range notation."""

from random import Random

from holdem_core.cards.card import DECK, RANKS
from tools.golden.trace import Trace
from tools.json_object import Json

_CARDS = [str(card) for card in DECK]
_RANGES = (
    "random", "random", "ANY:0.3", "QQ+,AKs,A5s:0.5", "22+ a2s+; K9o+", "T9s–54s , 77 - JJ",
    "random,AA:0,72o:25 %", "A♥️K♥️,10♣ 10♦,as ks:.125", "KQ-K9:0.000001,\u00a0JJ +", "AA,KK",
    "a k s, 10 10+ Q J o:0.5", "A♥️ K♥️", "T9s+ 87+,QQ@1",
    "[50]AA,K K[/50],[ 12.5 ]QQ,JJ:1e-05[/12.5]TT", "AK-87s, 15% : 0.5", "12.5-30%,A K @ 30%",
)  # fmt: skip
_NOT_RANGES = (
    "", " , ", "AA:0", "AAs", "AK:2", "AK:", "AK:1:1", "AK:0.0000000001", "AKs-Q9s", "AKs-AQo",
    "AhAh", "Ah", "é♠ Kd", "AK\ufeff", "🂡", "AA@101", "[x]AA", "[50", "101%", "AA," * 17_000,
)  # fmt: skip


def equity_trace(number: int) -> Trace:
    rng, trace = Random(f"equity {number}"), Trace(f"equity {number}")
    cards = rng.sample(_CARDS, len(_CARDS))
    job = {
        "op": "equity",
        "hands": [_hand(rng, cards) for _ in range(rng.choice([2, 2, 3, rng.randint(2, 10)]))],
        "board": [cards.pop() for _ in range(rng.choice([0, 0, 1, 2, 3, 3, 4, 5]))],
        "dead": [cards.pop() for _ in range(rng.choice([0, 0, 1, 4, 20]))],
        "trials": rng.choice([1, 127, 129, 700, 2048, 2049, 5000]),
        "seed": rng.getrandbits(32),
    }
    ask_in_parts(trace, job, rng.randint(1, 3))
    for _ in range(2):
        trace.ask(**job | {"trials": 50} | _mistake(rng))
    trace.ask(op="inspect", **_typed(rng))
    if rng.random() < 0.1:
        trace.ask(op="tally", job=job, part=rng.choice([-1, 2]), parts=2)
    return trace


def ask_in_parts(trace: Trace, job: Json, parts: int) -> None:
    """Asks for the whole job, for each part's tally, and for the job again from their sum."""
    if trace.ask(**job):
        tallies = [trace.ask(op="tally", job=job, part=p, parts=parts) for p in range(parts)]
        columns = zip(*(reply["tally"] for reply in tallies), strict=True)
        trace.ask(**job, tally=[sum(column) for column in columns])


def _hand(rng: Random, cards: list[str]) -> str:
    roll = rng.random()
    if roll < 0.3:
        return cards.pop() + cards.pop()
    if roll < 0.7:
        return rng.choice(_RANGES)
    return ",".join(f"{rng.choice(RANKS)}{rng.choice(RANKS)}+:{rng.random():.3f}" for _ in range(8))


def _typed(rng: Random) -> Json:
    """Narrow ranges, and cards from so few that they often collide."""
    few = _CARDS[-10:]

    def cards(most: int) -> str:
        names = [*few, *few, "10♥️", "🂡", "Zz"]
        return rng.choice(["", " ", ", "]).join(rng.sample(names, rng.randint(0, most)))

    def hand() -> str:
        terms = [rng.choice(["AA", "K K", "ak s"]), rng.choice(["", *_NOT_RANGES[:-1]]), "QQ"]
        return rng.choice([cards(2), "".join(rng.sample(few, 2)), "AA", " ,  ".join(terms)])

    return {"hands": [hand() for _ in range(3)], "board": cards(7), "dead": cards(2)}


def _mistake(rng: Random) -> Json:
    start, end = ("".join(rng.choices(RANKS[-5:], k=2)) for _ in range(2))
    suiting = rng.choice(["", "s", "o"])
    mistakes: list[Json] = [
        *[{"hands": ["random", rng.choice(_NOT_RANGES)]}] * 4,
        *[{"hands": [f"{start}{suiting}-{end}{suiting}", "random"]}] * 3,
        {"hands": ["random"] * rng.choice([0, 1, 11])},
        {"hands": rng.choice([["AA"] * 3, ["AhKh", "KhAh"], ["AhAs", "AhKh,AsKs"]])},
        {"board": rng.choice([_CARDS[:6], ["2c", "2c"], ["Zz"], ["10"]]), "dead": []},
        {"hands": ["random"] * 2, "board": [], "dead": _CARDS[: rng.choice([43, 44])]},
        {"trials": rng.choice([0, 1.5, 2_000_000_001])},
        {"tally": rng.choice([[], [1, 2, 3]])},
    ]
    return rng.choice(mistakes)
