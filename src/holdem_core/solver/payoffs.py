"""What a finished hand is worth to each player. The payoffs need not add up to a constant."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from holdem_core.rules.state import State


class Payoff(Protocol):
    def __hash__(self) -> int:
        """Solves are cached by their payoff."""

    def __call__(self, state: State, won: Sequence[float]) -> Sequence[float]:
        """From the table with its bets collected, and the chips that each takes from the middle."""


class Rake(NamedTuple):
    """Chips, less a share of the pot up to a cap. Winners pay it in proportion."""

    share: float
    cap: float = float("inf")

    def __call__(self, state: State, won: Sequence[float]) -> Sequence[float]:
        pot = sum(won)
        # No flop, no drop. An all-in before the flop is still to see one.
        is_raked = pot > 0 and (bool(state.board) or len(state.live) > 1)
        kept = 1 - min(self.share, self.cap / pot) if is_raked else 1
        return [stack + kept * chips for stack, chips in zip(state.stacks, won, strict=True)]


CHIPS = Rake(0.0)
