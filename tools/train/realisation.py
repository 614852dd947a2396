"""The realisation model for all 169 classes at once."""

import numpy as np

from holdem_core.rules.state import State
from holdem_core.strategy import preflop_realisation
from tools.train.classes import COMBINATIONS, Floats, equity_against, percentiles


def playability() -> Floats:
    values = [
        preflop_realisation.playability(max(a, b), min(a, b), suited=a > b)
        for a in range(13)
        for b in range(13)
    ]
    return np.array(values, np.float32)


def quality() -> Floats:
    """The order in which a looser player adds hands, as a percentile."""
    everything = np.ones_like(COMBINATIONS)
    top_half = (percentiles(equity_against(everything)) > 0.5).astype(np.float32)
    equity = (equity_against(everything) + equity_against(top_half)) / 2
    return percentiles(np.log(equity / (1 - equity)) + 0.6 * playability())


def depth_of(state: State) -> float:
    *_, effective, _ = [0, *sorted(state.stacks[player] for player in state.live)]
    return preflop_realisation.depth_of(effective / state.pot, state.setup.structure)
