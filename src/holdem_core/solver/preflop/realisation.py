"""How much of its equity a hand realises after the flop. `realise` in the kernel is the same."""

from math import log2

from holdem_core.cards.classes import CLASSES
from holdem_core.kernel.preflop import DEPTH_KNOTS, REALISATION_TERMS, Realisation
from holdem_core.rules.setup import Structure

_RERAISED, _FIXED_LIMIT = 2, 3
_LEAST_REALISED = 0.05


def pot_type(structure: Structure, raises: int) -> int:
    """Limped, raised, re-raised, or any pot in fixed-limit."""
    return _FIXED_LIMIT if structure == "fixed-limit" else min(raises, _RERAISED)


def situation_of(pot: int, *, is_aggressor: bool, in_position: bool) -> int:
    return 4 * pot + 2 * is_aggressor + in_position


def knot_weights(stack_to_pot: float) -> list[float]:
    """Knot k is at a ratio of 2 ** (k + 1) - 1. All-in, no knot has any weight."""
    depth = min(log2(1 + stack_to_pot), DEPTH_KNOTS)
    return [max(1 - abs(depth - 1 - knot), 0.0) for knot in range(DEPTH_KNOTS)]


def realised_ratio(
    realisation: Realisation, situation: int, stack_to_pot: float, hand: int, equity: float
) -> float:
    """For a class of hand with this equity against one opponent, when the ranges are even."""
    weights, patterns = realisation
    own, edge, ratio = patterns.numbers[hand::CLASSES], equity - 0.5, 1.0
    for knot, share in enumerate(knot_weights(stack_to_pot), situation * DEPTH_KNOTS):
        for line, term in enumerate((1, edge, edge * edge), knot * REALISATION_TERMS):
            mix = weights.numbers[line * len(own) : (line + 1) * len(own)]
            ratio += share * term * sum([a * b for a, b in zip(mix, own, strict=True)])
    return max(ratio, _LEAST_REALISED)
