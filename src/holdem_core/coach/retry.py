"""A hand that goes on from a decision, with everything unseen dealt afresh."""

from bisect import bisect
from itertools import accumulate, count

from holdem_core.cards.card import Cards, require_distinct
from holdem_core.cards.notation import HOLES
from holdem_core.coach.beliefs import follow
from holdem_core.errors import InvalidInput
from holdem_core.kernel.generator import random_fractions, shuffled_deck
from holdem_core.rules.hand import Hand
from holdem_core.rules.observation import Observation
from holdem_core.rules.state import FULL_BOARD
from holdem_core.strategy.model import Model
from holdem_core.strategy.reading import Reads

_MOST_FRESH_STARTS = 2000


def deal_afresh(
    model: Model,
    seen: Observation,
    player: int,
    reads: Reads | None,
    seed: int,
    to_come: Cards = (),
) -> Hand:
    """Live opponents' cards come from their ranges, so that their earlier actions make sense.

    The next board cards are `to_come`, and nobody is dealt one of them.
    """
    state = seen.state
    board = (*state.board, *to_come)
    if len(board) > FULL_BOARD:
        raise InvalidInput(f"a board has at most {FULL_BOARD} cards")
    require_distinct((*seen.known_cards(), *board))
    known = {*seen.known_cards(), *board}
    ranges = follow(model, state, reads)[0].ranges
    totals = {
        p: list(
            accumulate(
                w * known.isdisjoint(h) for h, w in zip(HOLES, ranges[p].weights, strict=True)
            )
        )
        for p in state.live
        if p != player
    }
    holes = {player: seen.cards, **_draw_together(totals, seed)}
    used = {*known, *(card for hole in holes.values() for card in hole)}
    rest = iter([card for card in shuffled_deck(seed) if card not in used])
    dealt = [holes.get(p) or (next(rest), next(rest)) for p in range(len(state.stacks))]
    return Hand(state, tuple(dealt), (*board, *rest)[:FULL_BOARD])


def _draw_together(totals: dict[int, list[float]], seed: int) -> dict[int, Cards]:
    """A collision starts the deal again, which is unbiased. Ranges so alike that this keeps
    failing redraw only the later player."""
    holes: dict[int, Cards] = {}
    for attempt in count(1):
        for (player, total), luck in zip(
            totals.items(), random_fractions(seed, attempt, len(totals)), strict=True
        ):
            hole = HOLES[bisect(total, luck * total[-1])]
            if player not in holes and all({*hole}.isdisjoint(other) for other in holes.values()):
                holes[player] = hole
        if len(holes) == len(totals):
            break
        if attempt < _MOST_FRESH_STARTS:
            holes = {}
    return holes
