"""The main pot, side pots, and dividing them."""

from collections.abc import Sequence
from typing import NamedTuple

from holdem_core.rules.state import State


class Pot(NamedTuple):
    amount: int
    players: tuple[int, ...]
    """Those who can win it."""


def pots_of(state: State) -> list[Pot]:
    """The chips in the middle, main pot first. Bets still in front of players are left out."""
    gathered = [paid - bet for paid, bet in zip(state.paid, state.bets, strict=True)]
    most = max(gathered)
    # Only live players' all-in amounts divide pots.
    reach = {p: most if state.stacks[p] or state.bets[p] else gathered[p] for p in state.live}
    levels = sorted(set(reach.values()))
    pots, taken = [], 0
    for level in levels:
        cap = most if level == levels[-1] else level
        amount = state.dead_money + sum([min(chips, cap) for chips in gathered]) - taken
        if amount:
            pots.append(Pot(amount, tuple([p for p in state.live if reach[p] >= level])))
        taken += amount
    return pots


def split(amount: int, winners: Sequence[int]) -> list[int]:
    """Odd chips go one each to the winners, clockwise from the button's left."""
    share, odd_chips = divmod(amount, len(winners))
    return [share + (place < odd_chips) for place in range(len(winners))]


def winnable(state: State, player: int, extra: int) -> int:
    """What the player can win of the chips now in, after adding `extra` of their own."""
    stake = state.paid[player] + extra
    others = [min(paid, stake) for other, paid in enumerate(state.paid) if other != player]
    return state.dead_money + sum(others) + stake


def price_of_call(state: State, player: int, call: int) -> float:
    """The call divided by the pot after calling, counting only chips that the player can win."""
    return call / winnable(state, player, call) if call else 0.0
