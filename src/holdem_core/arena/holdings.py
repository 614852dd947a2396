"""Card removal on rows in numpy: a number for each holding."""

import numpy as np
from numpy.typing import NDArray

from holdem_core.cards.card import DECK, Cards
from holdem_core.cards.notation import HOLES

Row = NDArray[np.float64]

_HOLE_CARDS = np.array(HOLES)


def without(cards: Cards) -> Row:
    """1 for each holding that has none of these cards."""
    is_gone = np.zeros(len(DECK), bool)
    is_gone[list(cards)] = True
    return np.where(is_gone[_HOLE_CARDS].any(axis=1), 0.0, 1.0)


def unblocked(weights: Row) -> Row:
    """For each holding, the weight of those that share no card with it."""
    by_card = np.bincount(_HOLE_CARDS.ravel(), np.repeat(weights, 2), len(DECK))
    apart: Row = weights.sum() - by_card[_HOLE_CARDS].sum(axis=1) + weights
    return apart.clip(0)
