"""From the end of the betting to what each player stands to get, as the kernel takes it."""

from collections.abc import Sequence

from holdem_core.kernel.preflop import Claim
from holdem_core.rules.pots import Pot, pots_of
from holdem_core.rules.state import State
from holdem_core.rules.streets import collect
from holdem_core.solver.payoffs import Payoff, after_folding

# As a share of the most that the pot is worth to anyone. Less would be lost in the kernel's floats.
_LEAST_WORTH = 1e-4


class Terminals:
    """The kernel counts from the root. Its unit is what a big blind of the pot is worth to each
    player, since under prizes a pot may matter a hundred times more to one than to another.
    """

    def __init__(self, root: State, payoff: Payoff) -> None:
        self._payoff, players = payoff, range(len(root.stacks))
        start = root._replace(bets=(0,) * len(players))
        takes = [payoff(start, [root.pot * (p == winner) for p in players]) for winner in root.live]
        self._origins = [min(column) for column in zip(*takes, strict=True)]
        worths = [(max(column) - min(column)) / root.pot for column in zip(*takes, strict=True)]
        least = _LEAST_WORTH * max(worths) or 1.0
        self.units = [max(worth, least) * root.setup.big_blind for worth in worths]

    def unfinished(self, state: State) -> list[float]:
        """For each player as if they had folded, and what follows were nothing to them."""
        players = range(len(state.stacks))
        return self._counted([after_folding(state, self._payoff, p) for p in players])

    def settle(self, state: State) -> tuple[list[float], list[Claim], list[float]]:
        """What each gets for certain, the claims on the pots, and each stack-to-pot ratio."""
        state = collect(state)
        pot, players = state.pot, len(state.stacks)
        if len(state.live) == 1:
            won = [0.0] * players
            won[state.live[0]] = pot
            return self._counted(self._payoff(state, won)), [], won
        pots = pots_of(state)
        # outcomes[p][i]: what everyone gets if the first pot that p wins is the i-th.
        outcomes = {p: self._outcomes(state, pots, p) for p in state.live}
        certain = list(outcomes[state.live[0]][0])
        claims: list[Claim] = []
        for place, (_, contenders) in enumerate(pots):
            mask = sum([1 << p for p in contenders])
            for p in contenders if len(contenders) > 1 else ():
                winning, losing = outcomes[p][place][p], outcomes[p][place + 1][p]
                claims.append((mask, p, p, (winning - losing) / self.units[p]))
                certain[p] = losing
            if not place:
                claims += self._onlookers(state, mask, [outcomes[p][0] for p in state.live])
        return self._counted(certain), claims, [stack / pot for stack in state.stacks]

    def _outcomes(self, state: State, pots: list[Pot], player: int) -> list[Sequence[float]]:
        """A pot that the player does not win is shared by its other contenders."""
        outcomes = []
        contested = sum([player in pot.players and len(pot.players) > 1 for pot in pots])
        for first in range(contested + 1):
            won = [0.0] * len(state.stacks)
            for place, (amount, contenders) in enumerate(pots):
                if place >= first and player in contenders:
                    won[player] += amount
                else:
                    others = [p for p in contenders if p != player]
                    for other in others:
                        won[other] += amount / len(others)
            outcomes.append(self._payoff(state, won))
        return outcomes

    def _onlookers(self, state: State, mask: int, by_winner: list[Sequence[float]]) -> list[Claim]:
        """With prizes, a player who has folded still cares who wins."""
        first = by_winner[0]
        return [
            (mask, winner, p, (outcome[p] - first[p]) / self.units[p])
            for winner, outcome in zip(state.live[1:], by_winner[1:], strict=True)
            for p in range(len(first))
            if outcome[p] != first[p] and not mask >> p & 1
        ]

    def _counted(self, payoffs: Sequence[float]) -> list[float]:
        counts = zip(payoffs, self._origins, self.units, strict=True)
        return [(got - origin) / unit for got, origin, unit in counts]
