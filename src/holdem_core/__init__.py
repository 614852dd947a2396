"""Texas Hold'em rules, equity, bots, review and a solver.

The names here are public; all else is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from holdem_core.bots.bot import Bot
from holdem_core.errors import IllegalAction, InvalidInput
from holdem_core.kernel.equity import equity
from holdem_core.rules.action import Action
from holdem_core.rules.hand import Hand
from holdem_core.rules.observation import Observation

if TYPE_CHECKING:
    from holdem_core.coach.decision import review_hand
    from holdem_core.formats.files import read_hands
    from holdem_core.study.solve import solve

# Loaded on first use, since every worker's start would otherwise pay for them.
_LATE_NAMES = {
    "read_hands": "holdem_core.formats.files",
    "review_hand": "holdem_core.coach.decision",
    "solve": "holdem_core.study.solve",
}

__all__ = [
    "Action",
    "Bot",
    "Hand",
    "IllegalAction",
    "InvalidInput",
    "Observation",
    "equity",
    "read_hands",
    "review_hand",
    "solve",
]


def __dir__() -> list[str]:
    return __all__


def __getattr__(name: str) -> object:
    if name not in _LATE_NAMES:
        raise AttributeError(f"module 'holdem_core' has no attribute '{name}'")
    return getattr(import_module(_LATE_NAMES[name]), name)
