"""The 169 classes of starting hand, and their equity against each other, in numpy."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from holdem_core.cards.classes import CLASS_NAMES, CLASSES
from holdem_core.cards.notation import parse_range
from holdem_core.solver.preflop.solve import class_equities
from tools.paths import CACHE

Floats = NDArray[np.float32]
TRAINING = CACHE / "training"

MEMBERS = np.array([parse_range(name) for name in CLASS_NAMES], np.float32)
COMBINATIONS: Floats = MEMBERS.sum(axis=1)


@cache
def equities() -> Floats:
    """[h, g] is the equity of class h against class g."""
    edges = np.zeros((CLASSES, CLASSES), np.float32)
    edges[np.tril_indices(CLASSES, -1)] = np.array(class_equities().heads_up) - 0.5
    return 0.5 + edges - edges.T


@cache
def apart() -> Floats:
    """[a, b] is 1 if holdings a and b share no card."""
    masks = np.array([1 << a | 1 << b for b in range(52) for a in range(b)], np.uint64)
    table: Floats = ((masks[:, None] & masks) == 0).astype(np.float32)
    return table


@cache
def possible() -> Floats:
    """[h, g] is how many holdings of class g share no card with one of class h."""
    return np.asarray(MEMBERS @ apart() @ MEMBERS.T / COMBINATIONS[:, None], np.float32)


def equity_against(weights: Floats) -> Floats:
    shares: Floats = (equities() * possible()) @ weights / (possible() @ weights)
    return shares


def percentiles(scores: Floats) -> Floats:
    """The share of all holdings that score less than each class."""
    below = (scores[:, None] > scores) + 0.5 * (scores[:, None] == scores)
    shares: Floats = (below @ COMBINATIONS / COMBINATIONS.sum()).astype(np.float32)
    return shares
