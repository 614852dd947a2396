"""Who shows first, and who wins each pot."""

from collections.abc import Sequence
from typing import NamedTuple

from holdem_core.cards.card import Cards
from holdem_core.kernel.evaluator import evaluate
from holdem_core.rules.pots import pots_of, split
from holdem_core.rules.state import FULL_BOARD, State


class Award(NamedTuple):
    pot: int
    player: int
    amount: int


def showdown_order(state: State) -> tuple[int, ...]:
    """From the last player to bet or raise on the last street, else from the button's left."""
    if len(state.live) < 2:
        return ()
    first = state.round.aggressor or 0
    return tuple(sorted(state.live, key=lambda player: player < first))


def awards_of(state: State, holes: Sequence[Cards], mucked: Sequence[int]) -> list[Award] | None:
    """What each pot pays. None while betting goes on, or cards that matter are unknown."""
    if state.actor is not None:
        return None
    awards = []
    for number, (amount, players) in enumerate(pots_of(state)):
        # The last player left in a pot wins it unseen, and so cannot muck it away.
        claimants = [p for p in players if p not in mucked] or [max(players, key=mucked.index)]
        if len(claimants) > 1:
            if len(state.board) < FULL_BOARD or any(len(holes[p]) < 2 for p in claimants):
                return None
            values = [evaluate(holes[p] + state.board) for p in claimants]
            claimants = [p for p, v in zip(claimants, values, strict=True) if v == max(values)]
        shares = split(amount, claimants)
        awards += [Award(number, p, share) for p, share in zip(claimants, shares, strict=True)]
    return awards
