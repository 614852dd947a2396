"""Who has been betting: the part of a hand's past that its state does not hold."""

from typing import NamedTuple

from holdem_core.rules.action import Action


class Story(NamedTuple):
    raisers: tuple[int, ...] = ()
    """Who bet or raised on this street, in order."""
    past: tuple[tuple[int, ...], ...] = ()
    """The same for each earlier street."""

    def after(self, player: int, action: Action) -> "Story":
        return Story((*self.raisers, player), self.past) if action.kind == "cbr" else self

    def next_street(self) -> "Story":
        return Story((), (*self.past, self.raisers))

    @property
    def initiative(self) -> int | None:
        """The last player to bet or raise on an earlier street."""
        return next((raisers[-1] for raisers in reversed(self.past) if raisers), None)
