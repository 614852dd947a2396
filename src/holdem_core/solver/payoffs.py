"""What a finished hand is worth to each player. The payoffs need not add up to a constant."""

from collections.abc import Sequence
from typing import Protocol

from holdem_core.rules.rake import Rake
from holdem_core.rules.state import State


class Payoff(Protocol):
    def __hash__(self) -> int:
        """Solves are cached by their payoff."""

    def __call__(self, state: State, won: Sequence[float]) -> Sequence[float]:
        """From the table with its bets collected, and the chips that each takes from the middle."""


CHIPS = Rake(0.0)
