"""The aggressor history: the part of a hand's past that its state does not hold."""

from typing import NamedTuple

from holdem_core.rules.action import Action


class Aggressors(NamedTuple):
    raisers: tuple[int, ...] = ()
    """Who bet or raised on this street, in order."""
    past: tuple[tuple[int, ...], ...] = ()
    """The same for each earlier street."""

    def after(self, player: int, action: Action) -> "Aggressors":
        return Aggressors((*self.raisers, player), self.past) if action.kind == "cbr" else self

    def next_street(self) -> "Aggressors":
        return Aggressors((), (*self.past, self.raisers))

    @property
    def initiative(self) -> int | None:
        """The last player to bet or raise on an earlier street."""
        return next((raisers[-1] for raisers in reversed(self.past) if raisers), None)
