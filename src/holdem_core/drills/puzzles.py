"""A decision from a played hand, set again so that it is not known by sight."""

from itertools import permutations
from random import Random

from holdem_core.cards.card import DECK, SUITS, Cards
from holdem_core.errors import InvalidInput
from holdem_core.rules.hand import Hand, decisions_of

# Every suit becomes another.
_RENAMINGS = [
    order
    for order in permutations(range(len(SUITS)))
    if all(old != new for old, new in enumerate(order))
]


def puzzle_from(hand: Hand, at: int, rng: Random) -> Hand:
    """The hand after `at` actions, with other suits and only what the player to act could see."""
    seen = next((seen for n, (seen, _) in enumerate(decisions_of(hand)) if n == at), None)
    if seen is None:
        raise InvalidInput(f"the hand has no decision after {at} actions")
    suits = rng.choice(_RENAMINGS)

    def renamed(cards: Cards) -> Cards:
        return tuple([DECK[card - card.suit + suits[card.suit]] for card in cards])

    holes: list[Cards] = [()] * len(hand.holes)
    holes[seen.legal.player] = renamed(seen.known_cards())
    board = renamed(seen.board)
    return Hand(seen.state._replace(board=board), tuple(holes), board)
