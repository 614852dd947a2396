"""The independent chip model."""

from collections.abc import Sequence

from holdem_core.kernel.library import ffi, lib


def mean_prizes(stacks: Sequence[float], prizes: Sequence[float]) -> list[float]:
    """For players who all have chips. `prizes` go from first place down."""
    if not (0 < len(stacks) <= lib.HOLDEM_MAX_PLAYERS and min(stacks) > 0):
        raise ValueError("the chip model needs up to ten stacks, all with chips")
    equities, places = ffi.new("double[]", len(stacks)), min(len(prizes), len(stacks))
    lib.holdem_prize_equities(stacks, len(stacks), prizes, places, equities)
    return list(equities)
