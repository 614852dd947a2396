"""A best response that shares nothing with the solver: matrices of holdings, and the rule book."""

from itertools import combinations

import numpy as np
from phevaluator.evaluator import evaluate_cards

from holdem_core.cards.card import DECK
from holdem_core.rules.betting import act
from holdem_core.rules.streets import collect, open_street

HOLDINGS = np.array(sorted(combinations(range(52), 2), key=lambda pair: pair[::-1]))


class Oracle:
    """`strategy(state)` gives the actor's chance of each action for all 1,326 holdings.

    `utility(stack, won, pot)` is what a player makes of the end, if not simply their chips.
    """

    def __init__(self, root, ranges, strategy, utility=None):
        self.root, self.strategy, self.utility, self.signs = root, strategy, utility, {}
        weights = np.array(ranges) * ~np.isin(HOLDINGS, root.board).any(axis=1)
        self.kept = np.flatnonzero(weights.any(axis=0))
        self.ranges, self.cards = weights[:, self.kept], HOLDINGS[self.kept]
        clash = self.cards[:, None, :, None] == self.cards[None, :, None, :]
        self.can_meet = 1.0 - clash.any(axis=(2, 3))

    def value(self, seat, *, is_best):
        meetings = self.ranges[0] @ self.can_meet @ self.ranges[1]
        values = self.values(self.root, seat, self.ranges[1 - seat], is_best)
        return self.ranges[seat] @ values / meetings

    def exploitability(self):
        """As a share of the pot, and the mean of the two seats."""
        best = sum(self.value(seat, is_best=True) for seat in (0, 1))
        if self.utility is None:
            return (best / self.root.pot - 1) / 2
        return (best - sum(self.value(seat, is_best=False) for seat in (0, 1))) / 2 / self.root.pot

    def gain(self, state, player, share):
        """From ending with this share of the pot."""
        utility = self.utility or (lambda stack, won, _: stack + won)
        now = utility(state.stacks[player], share * state.pot, state.pot)
        return now - utility(self.root.stacks[player], 0, self.root.pot)

    def values(self, state, seat, reach, is_best):
        player = self.root.live[seat]
        if state.actor is not None:
            chances = self.strategy(state)
            chances = {action: np.array(row)[self.kept] for action, row in chances.items()}
            if state.actor == player:
                rows = np.array([self.values(act(state, a), seat, reach, is_best) for a in chances])
                return rows.max(axis=0) if is_best else (rows * [*chances.values()]).sum(axis=0)
            return sum(
                self.values(act(state, a), seat, reach * c, is_best) for a, c in chances.items()
            )
        state = collect(state)
        if len(state.live) == 1:
            return self.gain(state, player, player in state.live) * (self.can_meet @ reach)
        if len(state.board) == 5:
            gains = np.array([self.gain(state, player, share) for share in (0, 0.5, 1)])
            return (gains[self.sign(state.board) + 1] * self.can_meet) @ reach
        total = 0
        for card in (card for card in DECK if card not in state.board):
            is_left = (self.cards != card).all(axis=1)
            after = open_street(state, (*state.board, card))
            total += is_left * self.values(after, seat, reach * is_left, is_best)
        return total / (48 - len(state.board))

    def sign(self, board):
        if board not in self.signs:
            ranks = np.array(
                [0 if {*c} & {*board} else evaluate_cards(*c, *board) for c in self.cards.tolist()]
            )
            self.signs[board] = np.sign(ranks[None, :] - ranks[:, None])
        return self.signs[board]


def oracle_for(solution, utility=None):
    """Checks the strategies that the solution shows, on every card."""
    root = solution.spot.state

    def walk(now):
        here, done, cards = solution, len(root.actions), len(root.board)
        for action in (*now.actions[done:], None):
            if not here.actions:
                here, cards = here.deal(now.board[cards]), cards + 1
            here = here.play(action) if action else here
        return here.strategy()

    return Oracle(root, solution.spot.ranges, walk, utility)
