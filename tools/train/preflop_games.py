"""Random tables and raises, which between them cover every kind of preflop spot."""

import math
from collections.abc import Mapping
from random import Random

from holdem_core.rules.betting import legal_actions
from holdem_core.rules.setup import STRUCTURES, Setup, Stakes
from holdem_core.rules.sizes import effective_all_in
from holdem_core.rules.state import State

BIG_BLIND = 100
_STRUCTURE_SHARES = (78, 10, 12)


def random_setup(
    rng: Random, seat_shares: Mapping[int, int], depth_spans: list[tuple[int, int]]
) -> Setup:
    (seats,) = rng.choices(list(seat_shares), list(seat_shares.values()))
    (structure,) = rng.choices(STRUCTURES, _STRUCTURE_SHARES)
    depth = log_uniform(rng, *rng.choice(depth_spans))
    spread = rng.choice([0, 0, 0.3, 0.8])
    stacks = [
        int(BIG_BLIND * max(depth * rng.lognormvariate(0, spread), 1.5)) for _ in range(seats)
    ]
    ante, big_blind_ante = rng.choice([(0, 0)] * 5 + [(10, 0), (20, 0), (0, BIG_BLIND)])
    small = rng.choice([50] * 8 + [33, 40])
    is_straddled = rng.random() < 0.06
    return Stakes(structure, small, BIG_BLIND, ante, big_blind_ante, is_straddled).setup(stacks)


def odd_size(rng: Random, state: State) -> int | None:
    """A raise short of all-in, if there is room for one."""
    player, _, raise_to = legal_actions(state)
    if not raise_to:
        return None
    least, most = raise_to
    to = min(int(least * log_uniform(rng, 1, rng.choice([1, 2, 2, 3, 12]))), most)
    return to if to < effective_all_in(state, player) else None


def log_uniform(rng: Random, least: float, most: float) -> float:
    return math.exp(rng.uniform(math.log(least), math.log(most)))
