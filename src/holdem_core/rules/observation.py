"""The information boundary: all that the player to act may know."""

from dataclasses import dataclass

from holdem_core.cards.card import Cards
from holdem_core.errors import InvalidInput
from holdem_core.rules.betting import Legal
from holdem_core.rules.state import State


@dataclass(frozen=True, slots=True)
class Observation:
    """One player's cards and the public state. Nothing here leads to a hidden card."""

    cards: Cards
    state: State
    legal: Legal

    def known_cards(self) -> Cards:
        """An imported hand may not say what the player held."""
        if len(self.cards) != 2:
            raise InvalidInput(f"p{self.legal.player + 1}'s cards are not known")
        return self.cards

    @property
    def board(self) -> Cards:
        return self.state.board

    @property
    def pot(self) -> int:
        """Everything put in so far, this street's bets included."""
        return self.state.pot

    @property
    def stacks(self) -> tuple[int, ...]:
        """The chips that each player has behind."""
        return self.state.stacks

    @property
    def bets(self) -> tuple[int, ...]:
        """What each player has put in on this street."""
        return self.state.bets

    @property
    def big_blind(self) -> int:
        return self.state.setup.big_blind
