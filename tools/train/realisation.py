"""The solver's stand-in for play after the flop.

Each term shifts the log-odds of winning the pot, in proportion to the play that is left. They are
set so that the solved six-seat game opens and defends about as often as professionals do.
"""

from math import log

import numpy as np

from holdem_core.rules.state import State
from tools.train.classes import COMBINATIONS, Floats, equity_against, percentiles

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


def playability() -> Floats:
    """What a class gains or loses by how well it plays after the flop."""
    values = []
    for a in range(13):
        for b in range(13):
            high, low = max(a, b), min(a, b)
            gap = high - low - 1
            shape = _PAIR + _BY_GAP[1] if a == b else _BY_GAP[gap] if gap < len(_BY_GAP) else 0
            if a != b:
                shape *= min(1, (low + 1) / 4)
                shape += _SUITED * (a > b) + _PER_KICKER_RANK * low
            values.append(shape + _WHEEL_ACE * (high == 12 and low < 4))
    return np.array(values, np.float32)


def quality() -> Floats:
    """The order in which a looser player adds hands, as a percentile."""
    everything = np.ones_like(COMBINATIONS)
    top_half = (percentiles(equity_against(everything)) > 0.5).astype(np.float32)
    equity = (equity_against(everything) + equity_against(top_half)) / 2
    return percentiles(np.log(equity / (1 - equity)) + 0.6 * playability())


def depth_of(state: State) -> float:
    behind = sorted(state.stacks[player] for player in state.live)[-2:]
    if len(behind) < 2:
        return 0.0
    most = _FIXED_LIMIT_DEPTH if state.setup.structure == "fixed-limit" else _MOST_DEPTH
    return min(log(1 + behind[0] / state.pot) / log(1 + _DEEP_STACK_TO_POT), most)
