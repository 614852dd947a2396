"""What a finished hand is worth to each player. The payoffs need not add up to a constant."""

from collections.abc import Sequence
from typing import Protocol

from holdem_core.rules.prizes import prizes_at_stake
from holdem_core.rules.rake import Rake
from holdem_core.rules.setup import Setup
from holdem_core.rules.state import State


class Payoff(Protocol):
    def __hash__(self) -> int:
        """Solves are cached by their payoff."""

    def __call__(self, state: State, won: Sequence[float]) -> Sequence[float]:
        """From the table with its bets collected, and the chips that each takes from the middle."""


CHIPS = Rake(0.0)


def payoff_of(setup: Setup, rake: Rake = CHIPS) -> Payoff:
    return prizes_at_stake(setup) or rake


def after_folding(state: State, payoff: Payoff, player: int) -> float:
    """The player's payoff if the others who are still in shared the pot."""
    others = set(state.live) - {player} or {player}
    won = [state.pot / len(others) * (p in others) for p in range(len(state.stacks))]
    return payoff(state, won)[player]
