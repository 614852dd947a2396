"""The information boundary: all that the player to act may know."""

from dataclasses import dataclass

from holdem_core.cards.card import Cards, require_cards, require_distinct
from holdem_core.errors import InvalidInput
from holdem_core.rules.betting import Legal, legal_actions
from holdem_core.rules.state import State
from holdem_core.rules.streets import require_reachable


@dataclass(frozen=True, slots=True)
class Observation:
    """One player's cards and the public state. Nothing here leads to a hidden card."""

    cards: Cards
    state: State
    legal: Legal

    def __post_init__(self) -> None:
        require_reachable(self.state)
        require_cards("a player's cards", self.cards, 2)
        require_distinct(self.cards + self.board)
        is_due = type(self.legal) is Legal and self.state.actor is not None
        if not (is_due and self.legal == legal_actions(self.state)):
            raise InvalidInput("`legal` must be what the player to act may do")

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


_set_cards, _set_state, _set_legal = (
    vars(Observation)[name].__set__ for name in Observation.__slots__
)


def observe(cards: Cards, state: State) -> Observation:
    """For a state that the rules made. The constructor's checks would replay the whole hand."""
    seen = object.__new__(Observation)
    _set_cards(seen, cards)
    _set_state(seen, state)
    _set_legal(seen, legal_actions(state))
    return seen
