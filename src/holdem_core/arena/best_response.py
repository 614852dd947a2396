"""Local best response (Lisý and Bowling, 2017): a player who knows how one bot plays.

It tracks the bot's range, tries each size against it, and takes what wins most if the hand were
then checked down. What it wins is a lower bound on how exploitable the bot is.
"""

from dataclasses import dataclass

import numpy as np

from holdem_core.arena.holdings import Row, without
from holdem_core.bots.bot import Bot, range_strategy
from holdem_core.cards.notation import HOLDINGS, only
from holdem_core.errors import InvalidInput
from holdem_core.kernel.board import EQUITY_ROW, ranked_board
from holdem_core.rules.action import CALL, FOLD, Action
from holdem_core.rules.observation import Observation
from holdem_core.rules.pots import winnable
from holdem_core.rules.sizes import pot_share_bet
from holdem_core.strategy.model import shipped_model
from holdem_core.strategy.policy import usual_shares
from holdem_core.strategy.reading import Reading, readings_of

# It tries the bot's own sizes, and one far below and one far above them.
_SMALLEST_SHARE, _LARGEST_SHARE = 0.12, 4.0
_LEAST_LIKELIHOOD = 1e-3


@dataclass(frozen=True)
class BestResponse:
    target: Bot
    first_street: int
    """Until then it plays as its target does, since checking down is a poor guide so early."""

    def act(self, seen: Observation, seed: int) -> Action:
        if len(seen.stacks) != 2:
            raise InvalidInput("a local best response plays heads-up only")
        if seen.state.street < self.first_street:
            return self.target.act(seen, seed)
        reading, weights = self._follow(seen)
        standing = ranked_board(seen.board).standing(only(*seen.cards))
        shares = 1 - np.array(standing).reshape(-1, HOLDINGS)[EQUITY_ROW]
        player, call, _ = seen.legal
        calling = float(weights @ shares) * winnable(seen.state, player, call) - call
        values = {CALL: calling, FOLD: 0.0}
        sizes = (_SMALLEST_SHARE, *usual_shares(reading.model, seen.state), _LARGEST_SHARE)
        for share in sizes if seen.legal.raise_to else ():
            bet = pot_share_bet(seen.state, seen.legal, share)
            after = reading.after(bet)
            folding = weights * self._chances(after)[FOLD]
            called = after.after(CALL).state
            risk = min(called.paid) - seen.state.paid[player]
            showdowns = shares * winnable(called, called.paid.index(min(called.paid)), 0) - risk
            value = folding.sum() * seen.pot + (weights - folding) @ showdowns
            values[bet] = float(value)
        return max(values, key=lambda action: values[action])

    def _follow(self, seen: Observation) -> tuple[Reading, Row]:
        """The hand as the bot reads it, and the chance that the bot has each holding."""
        weights = without(seen.cards + seen.board)
        *before, now = readings_of(self.target.model or shipped_model(), seen.state)
        for reading, action in zip(before, seen.state.actions, strict=True):
            if reading.state.actor != seen.legal.player:
                weights *= self._chances(reading).get(action, 0.0) + _LEAST_LIKELIHOOD
        return now, weights / float(weights.sum())

    def _chances(self, reading: Reading) -> dict[Action, Row]:
        traits = reading.model.traits(self.target.style, self.target.difficulty)
        table = range_strategy(reading.model, reading.state, traits)
        return {action: np.array(row) for action, row in table.items()}
