"""Texas Hold'em rules, equity and bots. The names here are public; all else is internal."""

from holdem_core.ai.bot import Bot
from holdem_core.errors import IllegalAction, InvalidInput
from holdem_core.formats.files import read_hands
from holdem_core.kernel.equity import equity
from holdem_core.rules.action import Action
from holdem_core.rules.hand import Hand
from holdem_core.rules.observation import Observation

__all__ = [
    "Action",
    "Bot",
    "Hand",
    "IllegalAction",
    "InvalidInput",
    "Observation",
    "equity",
    "read_hands",
]
