import json

import pytest

from holdem_core.service import Engine
from tools.packed_engine import packed_engine

SETUP = {
    "structure": "no-limit", "stacks": [100, 100], "blinds": [10, 5], "antes": [0, 0],
    "posts": [0, 0], "smallBlind": 5, "bigBlind": 10, "minBet": 10, "bigBet": 20,
}  # fmt: skip
TURN = {
    "board": ["Kd", "9h", "4h", "2s"],
    "actions": ["cbr 30", "cc", "cc", "cc", "cc"],
    "cards": ["Ah", "9c"],
}
RIVER = TURN | {"board": [*TURN["board"], "Qc"], "actions": [*TURN["actions"], "cc", "cbr 20"]}
FLOP = TURN | {"board": TURN["board"][:3], "actions": TURN["actions"][:3]}
STYLED = [{"style": "loose-aggressive", "difficulty": "hard"}, None]
CASES = ((FLOP, "cbr 25", STYLED), (TURN, "cbr 25", [None, None]), (RIVER, "cc", STYLED))


def solved(engine, job):
    request = {"op": "step", "id": 1, "job": job}
    while not (reply := json.loads(engine(json.dumps(request)))["reply"])["result"]:
        assert 0 <= reply["progress"] <= 1
    return reply["result"]


def leaves(value, path=""):
    if not isinstance(value, dict | list):
        return {path: value}
    items = value.items() if isinstance(value, dict) else enumerate(value)
    return {at: leaf for key, item in items for at, leaf in leaves(item, f"{path}.{key}").items()}


def test_pyodide_solves_as_the_host_does():
    with packed_engine() as packed:
        for spot, action, reads in CASES:
            seen = {"setup": SETUP, **spot}
            job = {"kind": "solve", "observation": seen, "action": action, "reads": reads}
            host, wasm = (
                solved(engine, job | {"small": True}) for engine in (Engine().answer, packed)
            )
            assert bool(host["other"]) == any(reads)
            assert leaves(wasm) == pytest.approx(leaves(host), abs=1e-6)


def test_pyodide_solves_a_preflop_table_to_the_hosts_last_digit():
    spot = {"seats": 4, "depth": 40, "ante": True, "position": "BB", "facing": "raise-call"}
    request = json.dumps({"op": "chart", "spot": spot | {"rival": "CO"}})
    with packed_engine() as packed:
        host, wasm = (json.loads(engine(request))["reply"] for engine in (Engine().answer, packed))
    assert (wasm["mixes"], wasm["values"]) == (host["mixes"], host["values"])
