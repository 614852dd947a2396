"""A stand-in for all play after the flop, for the preflop trainer and for review.

Each term shifts the log-odds of winning the pot, in proportion to the play that is left. They are
set so that the solved six-seat game opens and defends about as often as professionals do.
"""

from math import exp, log

from holdem_core.cards.card import ACE

TERMS = {
    "position": 0.19,
    "initiative": 0.11,
    # Better hands realise more than their equity, and the very best win more than the pot.
    "spread": 0.15,
    "implied": 0.33,
    "implied_from": 0.3,
}
_SUITED = 0.32
_PAIR = 0.42
_BY_GAP = (0.17, 0.12, 0.07, 0.02)
_WHEEL_ACE = 0.04
_PER_KICKER_RANK = 0.012
_DEEP_STACK_TO_POT = 15
_MOST_DEPTH = 1.2
_FIXED_LIMIT_DEPTH = 0.45
_USUAL_PLAYABILITY = 0.33


def playability(high: int, low: int, *, suited: bool) -> float:
    """What two ranks gain by how well they play after the flop."""
    if high == low:
        return _PAIR + _BY_GAP[1]
    gap = high - low - 1
    connection = _BY_GAP[gap] * min(1, (low + 1) / 4) if gap < len(_BY_GAP) else 0
    return (
        connection
        + _SUITED * suited
        + _PER_KICKER_RANK * low
        + _WHEEL_ACE * (high == ACE and low < 4)
    )


def depth_of(stack_to_pot: float, structure: str) -> float:
    """How much play is left: 0 all-in, and about 1 with deep stacks."""
    most = _FIXED_LIMIT_DEPTH if structure == "fixed-limit" else _MOST_DEPTH
    return min(log(1 + stack_to_pot) / log(1 + _DEEP_STACK_TO_POT), most)


def realised_share(equity: float, rivals: float, depth: float, edge: float, plays: float) -> float:
    """The trainer's model for one hand. `edge` is for position and initiative."""
    odds = log((equity + 1e-3) / (1.001 - equity))
    lead = odds + log(rivals)
    shift = TERMS["spread"] * lead + edge + plays - _USUAL_PLAYABILITY
    implied = TERMS["implied"] * max(lead - TERMS["implied_from"], 0) ** 2 / rivals
    return 1 / (1 + exp(-odds - depth * shift)) + depth * implied
