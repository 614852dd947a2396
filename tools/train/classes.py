"""The 169 classes of starting hand, and their equity against each other."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from holdem_core.cards.card import RANKS
from holdem_core.cards.notation import parse_range
from holdem_core.kernel.matchup import Matchup
from tools.paths import CACHE

Floats = NDArray[np.float32]
TRAINING = CACHE / "training"
_TRIALS = 40_960

NAMES = [
    RANKS[max(a, b)] + RANKS[min(a, b)] + ("s" if a > b else "o" if a < b else "")
    for a in range(13)
    for b in range(13)
]
_RANGES = [parse_range(name) for name in NAMES]
MEMBERS = np.array(_RANGES, np.float32)
COMBINATIONS: Floats = MEMBERS.sum(axis=1)


@cache
def equities() -> Floats:
    """[h, g] is the equity of class h against class g."""
    path = TRAINING / f"equities-{_TRIALS}.npy"
    if not path.exists():
        table = np.full((len(NAMES),) * 2, 0.5, np.float32)
        for h, g in zip(*np.triu_indices(len(NAMES), 1), strict=True):
            matchup = Matchup([_RANGES[h], _RANGES[g]], ())
            table[h, g] = matchup.estimate(matchup.sample(_TRIALS, int(h * 169 + g))).equity[0]
            table[g, h] = 1 - table[h, g]
        TRAINING.mkdir(parents=True, exist_ok=True)
        np.save(path, table)
    loaded: Floats = np.load(path)
    return loaded


@cache
def possible() -> Floats:
    """[h, g] is how many holdings of class g share no card with one of class h."""
    masks = np.array([1 << a | 1 << b for b in range(52) for a in range(b)], np.uint64)
    apart = ((masks[:, None] & masks) == 0).astype(np.float32)
    counts: Floats = MEMBERS @ apart @ MEMBERS.T / COMBINATIONS[:, None]
    return counts


def equity_against(weights: Floats) -> Floats:
    shares: Floats = (equities() * possible()) @ weights / (possible() @ weights)
    return shares


def percentiles(scores: Floats) -> Floats:
    """The share of all holdings that score less than each class."""
    below = (scores[:, None] > scores) + 0.5 * (scores[:, None] == scores)
    shares: Floats = (below @ COMBINATIONS / COMBINATIONS.sum()).astype(np.float32)
    return shares
