"""The Pluribus match (Brown and Sandholm, 2019), from the uoftcprg/phh-dataset collection."""

import os
from functools import cache
from pathlib import Path

from holdem_core import Hand, read_hands
from tools.programs import BuildError

_HELD_OUT_EVERY = 7


@cache
def real_hands() -> tuple[list[Hand], list[Hand]]:
    """The hands to fit to, and those held out for checking."""
    if not os.environ.get("HOLDEM_HANDS"):
        raise BuildError("set HOLDEM_HANDS to the folder that holds pluribus.phhs")
    hands: list[Hand] = list(read_hands(Path(os.environ["HOLDEM_HANDS"]) / "pluribus.phhs"))
    fitted = [hand for number, hand in enumerate(hands) if number % _HELD_OUT_EVERY]
    return fitted, hands[::_HELD_OUT_EVERY]
