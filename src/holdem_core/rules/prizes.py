"""What a tournament's stacks are worth in prizes, by the independent chip model."""

from collections.abc import Sequence
from typing import NamedTuple

from holdem_core.kernel.prizes import mean_prizes
from holdem_core.rules.setup import Setup
from holdem_core.rules.state import State


def prize_equities(
    prizes: Sequence[float], before: Sequence[float], after: Sequence[float]
) -> list[float]:
    """Each player's mean prize once a hand has taken their stack from `before` to `after`.

    Of those who went out, whoever began with more places higher, and equal stacks share.
    """
    left = [stack for stack in after if stack > 0]
    means = mean_prizes(left, prizes) if left else []
    if len(left) == len(after):
        return means
    out = sorted([b for b, a in zip(before, after, strict=True) if a <= 0 < b], reverse=True)

    def paid(began_with: float) -> float:
        place, sharing = len(left) + out.index(began_with), out.count(began_with)
        return sum(prizes[place : place + sharing]) / sharing

    mean = iter(means)
    return [
        next(mean) if a > 0 else paid(b) if b else 0.0 for b, a in zip(before, after, strict=True)
    ]


class Prizes(NamedTuple):
    """Prize equity as a payoff. It is counted in average chips, so that pots can measure it."""

    amounts: tuple[float, ...]
    per_chip: float
    """The prizes above the one that everyone is sure of, over all the chips in play."""

    def __call__(self, state: State, won: Sequence[float]) -> Sequence[float]:
        after = [stack + chips for stack, chips in zip(state.stacks, won, strict=True)]
        equities = prize_equities(self.amounts, state.setup.stacks, after)
        return [equity / self.per_chip for equity in equities]


def prizes_at_stake(setup: Setup) -> Prizes | None:
    """None where every chip is worth the same, because only first place pays more than last."""
    players = len(setup.stacks)
    amounts = setup.prizes[:players]
    assured = amounts[-1] if len(amounts) == players else 0
    if len(amounts) < 2 or amounts[1] == assured:
        return None
    return Prizes(amounts, (sum(amounts) - players * assured) / sum(setup.stacks))


def price_in_prizes(state: State, prizes: Prizes, player: int, call: int) -> float:
    """The equity that a call needs against the bettor alone, if nobody bets again."""
    rival = state.round.aggressor
    if rival is None or rival == player:
        rival = max(set(state.live) - {player}, key=state.bets.__getitem__)

    def worth(put_in: int, winner: int) -> float:
        stake = state.paid[player] + put_in
        pot = state.pot + put_in
        covered = state.dead_money + put_in + sum([min(paid, stake) for paid in state.paid])
        won = [0.0] * len(state.stacks)
        won[player] = covered * (winner == player)
        won[rival] = pot - won[player]
        won[player] -= put_in
        return prizes(state, won)[player]

    folding, losing, winning = worth(0, rival), worth(call, rival), worth(call, player)
    return (folding - losing) / (winning - losing) if winning > losing else 0.0
