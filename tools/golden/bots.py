"""Bots' decisions, through hands that they play against each other and against wilder players."""

import json
from collections.abc import Callable
from random import Random

from holdem_core.bots.bot import is_solved
from holdem_core.rules.setup import MAX_SEATS
from holdem_core.service import answer
from holdem_core.service.records import read_observation
from holdem_core.strategy.model import shipped_model
from holdem_core.strategy.styles import DIFFICULTIES, STYLES
from tools.golden.equities import ask_in_parts
from tools.golden.hands import random_deal
from tools.golden.trace import Trace
from tools.json_object import Json

# Fields of a reply that need only be close: each runtime has its own `log` and `exp`.
TOLERANCES = {"strategy": 1e-4}
_DIFFICULTY_WEIGHTS = (8, 8, 3, 1)
# In big blinds. None leaves the dealt stacks, which are mostly tiny.
_DEPTHS = (None, (8, 25), (100, 100), (3, 120), (150, 400))
_RAISES_IN_A_WAR = 6
# The share of other players' turns at which a bot is asked what it would do.
_ASKED_ANYWAY = 0.3


def _caller(_rng: Random, _turn: Json) -> str:
    return "cc"


def _odd_sizer(rng: Random, turn: Json) -> str:
    if not turn["raiseTo"] or rng.random() < 0.65:
        return "cc"
    least, most = turn["raiseTo"]
    return f"cbr {min(rng.randint(least, least * rng.choice([2, 2, 3, 12])), most)}"


def _min_raiser(rng: Random, turn: Json) -> str:
    return f"cbr {turn['raiseTo'][0]}" if turn["raiseTo"] and rng.random() < 0.7 else "cc"


# Who takes most turns. Left to themselves, bots seldom reach a crowded flop or a raising war.
_COMPANY: tuple[Callable[[Random, Json], str] | None, ...] = (
    None, _odd_sizer, _caller, None, _odd_sizer, _min_raiser, None,
)  # fmt: skip


def bot_trace(number: int) -> Trace:
    rng, trace = Random(f"bots {number}"), Trace(f"bots {number}", TOLERANCES)
    company = _COMPANY[number % len(_COMPANY)]
    seen = _unrecorded(_deal(rng, _DEPTHS[number % len(_DEPTHS)]))
    if seen["turn"]:
        # Each mistake in turn, so that a small set has them all whatever the bots do.
        mistakes = _mistakes(seen)
        trace.ask(**_job(rng, seen) | mistakes[number % len(mistakes)])
    while turn := seen["turn"]:
        is_bots_turn = company is None or rng.random() < 0.1
        if is_bots_turn or rng.random() < _ASKED_ANYWAY:
            action = _ask_bot(rng, trace, seen)
        if company and not is_bots_turn:
            action = company(rng, turn)
        seen = _unrecorded({"op": "play", "hand": seen["hand"], "action": action, "viewer": None})
    return trace


def _deal(rng: Random, depths: tuple[int, int] | None) -> Json:
    deal = random_deal(rng)
    if rng.random() < 0.25:
        deal |= {"stacks": [1] * rng.randint(5, MAX_SEATS), "after": 0}
        depths = depths or (1, 12)
    if depths:
        least, most = (depth * deal["stakes"]["bigBlind"] for depth in depths)
        deal["stacks"] = [stack and rng.randint(least, most) for stack in deal["stacks"]]
    return deal


def _job(rng: Random, seen: Json) -> Json:
    job = {
        "op": "decide",
        "observation": seen["turn"]["observation"],
        "style": rng.choice(STYLES),
        "difficulty": rng.choices(DIFFICULTIES, _DIFFICULTY_WEIGHTS)[0],
        "seed": rng.getrandbits(32),
    }
    state = read_observation(job["observation"]).state
    if is_solved(shipped_model(), state, shipped_model().traits(job["style"], job["difficulty"])):
        job["difficulty"] = "hard"  # the twin has no solver
    return job


def _ask_bot(rng: Random, trace: Trace, seen: Json) -> str:
    job = _job(rng, seen)
    if rng.random() < 0.1:
        ask_in_parts(trace, job, rng.choice([2, 3]))
    elif trace.ask(op="tally", job=job, part=0, parts=1)["tally"]:
        trace.features.add("lookahead")
    if rng.random() < 0.1:
        trace.ask(**job | rng.choice(_mistakes(seen)))
    if rng.random() < 0.05:
        trace.ask(op="odds", observation=job["observation"])
        trace.ask(op="decisions", hand=seen["hand"], player=rng.randrange(2))
        trace.features.add("odds")
    action: str = trace.ask(**job)["action"]
    kind = action.partition(" ")[0]
    trace.features |= {job["style"], job["difficulty"], f"bot {kind}", *_spot(seen)}
    return action


def _spot(seen: Json) -> set[str]:
    observation = seen["turn"]["observation"]
    setup, board = observation["setup"], observation["board"]
    kinds = [entry["kind"] for entry in seen["log"]]
    live = len(setup["stacks"]) - kinds.count("fold")
    is_true = {
        "bot multiway": board and live > 3,
        "bot with side pots": len(seen["frames"][-1]["pots"]) > 1,
        "bot in a raising war": kinds.count("raise") >= _RAISES_IN_A_WAR,
        "bot calling all-in": seen["turn"]["callIsAllIn"],
    }
    return {
        f"bot in {setup['structure']}",
        f"bot among {len(setup['stacks'])}",
        f"bot on {len(board)} cards",
        *(feature for feature, holds in is_true.items() if holds),
    }


def _unrecorded(request: Json) -> Json:
    reply: Json = json.loads(answer(json.dumps(request)))["reply"]
    return reply


def _mistakes(seen: Json) -> list[Json]:
    observation = seen["turn"]["observation"]
    return [
        {"style": "toString"},
        {"difficulty": "impossible"},
        {"tally": [1, 2, 3]},
        {"seed": 0.5},
        {"observation": observation | {"cards": []}},
        {"observation": observation | {"cards": ["Ah", "Ah"]}},
        {"observation": observation | {"board": seen["hand"]["runout"]}},
    ]
