"""The 169 kinds of starting hand, row by row from AA, with suited hands above the diagonal."""

from holdem_core.cards.card import DECK, RANKS, Cards
from holdem_core.cards.notation import holding_index

SIDE = len(RANKS)


def grid_cells(visible: Cards) -> list[list[int]]:
    """The holdings that are still possible in each square."""
    cells: list[list[int]] = [[] for _ in range(SIDE * SIDE)]
    unseen = [card for card in DECK if card not in visible]
    for place, high in enumerate(unseen):
        for low in unseen[:place]:
            top, kicker = SIDE - 1 - high.rank, SIDE - 1 - low.rank
            cell = top * SIDE + kicker if high.suit == low.suit else kicker * SIDE + top
            cells[cell].append(holding_index(low, high))
    return cells
