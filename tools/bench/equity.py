"""Sampled equity before the flop on one thread, and how its cost grows with seats and budget."""

import statistics
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations

import eval7

from tools.bench.comparison import Comparison, processor_time, take_turns
from tools.bench.contenders import OMPEVAL, Engine, native, sample_by_ompeval, wasm_engine

UNIT = "million trials a second"
TRIALS = 2_000_000
OMPEVAL_SECONDS = 0.15
HEADS_UP = ["AhKh", "random"]
# A fast wrong answer must not count, so each matchup comes with its first hand's equity.
HEADS_UP_EQUITY, TOLERANCE = 0.6704, 0.004
OTHER_MATCHUPS = {
    "AhKh against five random hands": (["AhKh", *["random"] * 5], 0.311),
    "QQ+,AK against TT+,AQ+": (["QQ+,AK", "TT+,AQ+"], 0.5966),
}
SEATS = (2, 3, 6, 10)
BUDGETS = (1_000, 10_000, 100_000, 1_000_000, 10_000_000)


def _ours(engine: Engine, hands: Sequence[str], truth: float) -> float:
    seconds, found = engine(hands, TRIALS, 1)
    assert found.trials == TRIALS
    assert abs(found.equity[0] - truth) < TOLERANCE
    return TRIALS / seconds / 1e6


def _by_eval7() -> float:
    hand = [eval7.Card("Ah"), eval7.Card("Kh")]
    anything = [(holding, 1.0) for holding in combinations(eval7.Deck().cards, 2)]
    seconds, share = processor_time(
        lambda: eval7.py_hand_vs_range_monte_carlo(hand, anything, [], TRIALS)
    )
    assert abs(share - HEADS_UP_EQUITY) < TOLERANCE
    return TRIALS / seconds / 1e6


def _by_ompeval(hands: Sequence[str], truth: float) -> float:
    per_second, share = sample_by_ompeval(hands, OMPEVAL_SECONDS)
    # Its trials are a random walk, so they are worth less than as many independent ones.
    assert abs(share - truth) < 3 * TOLERANCE
    return per_second / 1e6


def _milliseconds(engine: Engine, seats: int, trials: int) -> float:
    repeats = 10 if trials <= 100_000 else 1
    return 1000 * engine(["AhKh", *["random"] * (seats - 1)], trials, repeats)[0]


def _growth(title: str, engine: Engine, jobs: dict[str, tuple[int, int]]) -> str:
    rounds = take_turns(*(partial(_milliseconds, engine, *job) for job in jobs.values()))
    times = zip(jobs, map(statistics.median, rounds), strict=True)
    return "\n".join([title, *(f"  {name}: {ms:.1f} ms" for name, ms in times)])


def measure() -> Iterator[Comparison | str]:
    with wasm_engine() as wasm:
        in_wasm, theirs, on_host = take_turns(
            partial(_ours, wasm, HEADS_UP, HEADS_UP_EQUITY),
            _by_eval7,
            partial(_ours, native, HEADS_UP, HEADS_UP_EQUITY),
        )
        what, peer = "AhKh against a random hand", "eval7 (native)"
        yield Comparison(f"{what}, in Wasm", UNIT, in_wasm, peer, theirs, at_least=4)
        yield Comparison(f"{what}, native", UNIT, on_host, peer, theirs, at_least=5)

        for what, matchup in OTHER_MATCHUPS.items():
            ours, theirs = take_turns(
                partial(_ours, wasm, *matchup), partial(_by_ompeval, *matchup)
            )
            yield Comparison(f"{what}, sampled in Wasm", UNIT, ours, OMPEVAL, theirs)

        by_seats = {f"{seats} seats": (seats, 1_000_000) for seats in SEATS}
        yield _growth("A million trials of AhKh against random hands, in Wasm", wasm, by_seats)
        by_budget = {f"{trials:,} trials": (2, trials) for trials in BUDGETS}
        yield _growth("AhKh against a random hand, in Wasm", wasm, by_budget)
