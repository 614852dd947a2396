"""What a player is believed to hold."""

from holdem_core.cards.card import Cards
from holdem_core.kernel.board import ranked_board
from holdem_core.kernel.rows import Numbers


class Range:
    """A weight for each holding. Holdings that the board blocks keep theirs, and are skipped."""

    __slots__ = ("_board", "_standing", "weights")
    _standing: Numbers

    def __init__(self, weights: Numbers) -> None:
        self.weights = weights
        self._board: Cards = ()

    def standing(self, board: Cards) -> Numbers:
        """How every holding fares against this range."""
        if board != self._board:
            self._standing, self._board = ranked_board(board).standing(self.weights), board
        return self._standing
