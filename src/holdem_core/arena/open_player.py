"""A player who shows the arena its chances, so that the luck of its choices can be taken out."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from holdem_core.arena.holdings import Row
from holdem_core.bots.bot import Bot, Strategy, looks_ahead, pick, range_strategy
from holdem_core.rules.action import Action
from holdem_core.rules.observation import Observation
from holdem_core.rules.state import State
from holdem_core.strategy.model import shipped_model

Table = dict[Action, Row]
"""How often each holding takes each action."""


@dataclass(frozen=True)
class OpenPlayer:
    strategy: Callable[[Observation, int], Strategy]
    for_range: Callable[[State], Table | None] | None = None
    """The same for every holding at once, where that is known."""
    solves: bool = False

    def __call__(self, seen: Observation, seed: int) -> Action:
        return pick(self.strategy(seen, seed), seed)

    def shown(self, seen: Observation, seed: int) -> Table | Strategy:
        """For every holding if it can be, and otherwise for the real one."""
        return (self.for_range and self.for_range(seen.state)) or self.strategy(seen, seed)


def open_bot(bot: Bot) -> OpenPlayer:
    model = bot.model or shipped_model()
    traits = model.traits(bot.style, bot.difficulty)

    def for_range(state: State) -> Table | None:
        if looks_ahead(model, state, traits):
            return None
        return {
            action: np.array(row) for action, row in range_strategy(model, state, traits).items()
        }

    return OpenPlayer(bot.strategy, for_range, traits.solves)
