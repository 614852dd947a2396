"""Bots at every kind of table, watched for what must never happen."""

import math
import random
from collections import Counter
from functools import partial
from itertools import combinations

from holdem_core import Action, Hand, IllegalAction, InvalidInput, Observation
from holdem_core.arena.match import BIG_BLIND, SMALL_BLIND
from holdem_core.arena.players import describe_spot, find_player, take_turn
from holdem_core.arena.processes import spread
from holdem_core.cards.card import DECK
from holdem_core.cli.output import progress_bar
from holdem_core.kernel.evaluator import evaluate
from holdem_core.rules.setup import MAX_SEATS, STRUCTURES
from holdem_core.rules.state import FULL_BOARD
from holdem_core.strategy.styles import DIFFICULTIES, STYLES
from tools.figures.run import Run, print_markdown, verdict

_FAULTS = _ILLEGAL, _EXCEPTION, _FREE_FOLD, _NUT_FOLD = (
    "Illegal actions",
    "Exceptions",
    "Folds when checking is free",
    "Folds of the nuts on the river",
)
_BLOCK = 250
_SHALLOWEST, _DEEPEST = 2, 250
_ANTES = ((0, 0), (0, 0), (BIG_BLIND // 10, 0), (0, BIG_BLIND))
_STRADDLE_SHARE = 0.2
_MOST_FAULTS_SHOWN = 20

Fault = tuple[str, str]


def soak(run: Run) -> None:
    blocks = [range(at, min(at + _BLOCK, run.hands)) for at in range(0, run.hands, _BLOCK)]
    faults: list[Fault] = []
    with progress_bar("Soaking") as report:
        for done, found in enumerate(spread(partial(_kept_block, run), blocks, run.jobs), 1):
            faults += found
            report(done / len(blocks))
    counts = Counter(kind for kind, _ in faults)
    print_markdown(
        (f"In {run.hands:,} hands", "Found", "Target", "Met"),
        ((kind, str(counts[kind]), "0", verdict(not counts[kind])) for kind in _FAULTS),
    )
    if faults:
        print_markdown(("Fault", "Where"), faults[:_MOST_FAULTS_SHOWN])
        raise SystemExit(1)


def fault_in_folding(seen: Observation) -> str | None:
    if not seen.legal.call:
        return _FREE_FOLD
    if len(seen.board) < FULL_BOARD:
        return None
    known = seen.cards + seen.board
    value, unseen = evaluate(known), [card for card in DECK if card not in known]
    is_beatable = any(evaluate(hole + seen.board) > value for hole in combinations(unseen, 2))
    return None if is_beatable else _NUT_FOLD


def _kept_block(run: Run, numbers: range) -> list[Fault]:
    def play() -> list[Fault]:
        return [fault for number in numbers if (fault := _first_fault(run.seed, number))]

    return run.kept(("soak", run.seed, numbers), play)


def _first_fault(seed: int, number: int) -> Fault | None:
    chance = random.Random(f"{seed} {number}")
    hand = _any_table(chance)
    names = [f"{chance.choice(STYLES)}:{chance.choice(DIFFICULTIES)}" for _ in hand.holes]
    while hand.actor is not None:
        name, before = names[hand.actor], hand
        try:
            hand = take_turn(name, find_player(name), hand, chance.getrandbits(32))
        except (IllegalAction, InvalidInput) as error:
            kind = _ILLEGAL if isinstance(error, IllegalAction) else _EXCEPTION
            return kind, f"hand {number}: {error}"
        seen = before.observation()
        if hand.state.actions[-1] == Action.fold() and (fault := fault_in_folding(seen)):
            return fault, f"hand {number}: {name} ({describe_spot(seen)})"
    return None


def _any_table(chance: random.Random) -> Hand:
    """Half the tables have even stacks. Seats and depths are spread evenly in their logarithm."""
    sizes = range(2, MAX_SEATS + 1)
    (seats,) = chance.choices(sizes, [1 / size for size in sizes])
    depths = [chance.uniform(math.log(_SHALLOWEST), math.log(_DEEPEST)) for _ in range(seats)]
    stacks = [round(BIG_BLIND * math.exp(depth)) for depth in depths]
    ante, big_blind_ante = chance.choice(_ANTES)
    return Hand.deal(
        chance.choice((stacks, stacks[:1] * seats)),
        (SMALL_BLIND, BIG_BLIND),
        chance.getrandbits(32),
        structure=chance.choice(STRUCTURES),
        ante=ante,
        big_blind_ante=big_blind_ante,
        straddle=chance.random() < _STRADDLE_SHARE,
    )
