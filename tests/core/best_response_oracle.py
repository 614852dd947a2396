"""A best response that shares nothing with the solver: matrices of holdings, and the rule book."""

from itertools import combinations

import numpy as np
from phevaluator.evaluator import evaluate_cards

from holdem_core.cards.card import DECK
from holdem_core.rules.betting import act
from holdem_core.rules.streets import collect, open_street

HOLDINGS = np.array(sorted(combinations(range(52), 2), key=lambda pair: pair[::-1]))


class Oracle:
    """`strategy(state)` gives the actor's chance of each action for all 1,326 holdings."""

    def __init__(self, root, ranges, strategy):
        self.root, self.strategy, self.signs = root, strategy, {}
        weights = np.array(ranges) * ~np.isin(HOLDINGS, root.board).any(axis=1)
        self.kept = np.flatnonzero(weights.any(axis=0))
        self.ranges, self.cards = weights[:, self.kept], HOLDINGS[self.kept]
        clash = self.cards[:, None, :, None] == self.cards[None, :, None, :]
        self.can_meet = 1.0 - clash.any(axis=(2, 3))

    def exploitability(self):
        """As a share of the pot, and the mean of the two seats."""
        meetings = self.ranges[0] @ self.can_meet @ self.ranges[1]
        best = sum(self.ranges[p] @ self.values(self.root, p, self.ranges[1 - p]) for p in (0, 1))
        return (best / meetings / self.root.pot - 1) / 2

    def values(self, state, seat, reach):
        player = self.root.live[seat]
        if state.actor is not None:
            chances = self.strategy(state)
            if state.actor == player:
                return np.max([self.values(act(state, a), seat, reach) for a in chances], axis=0)
            reaches = {a: reach * np.array(row)[self.kept] for a, row in chances.items()}
            return sum(self.values(act(state, a), seat, r) for a, r in reaches.items())
        state = collect(state)
        change = state.stacks[player] - self.root.stacks[player]
        if len(state.live) == 1:
            return (change + state.pot * (player in state.live)) * (self.can_meet @ reach)
        if len(state.board) == 5:
            wins = state.pot / 2 * (self.sign(state.board) @ reach)
            return (change + state.pot / 2) * (self.can_meet @ reach) + wins
        total = 0
        for river in (card for card in DECK if card not in state.board):
            is_left = (self.cards != river).all(axis=1)
            after = open_street(state, (*state.board, river))
            total += is_left * self.values(after, seat, reach * is_left) / 44
        return total

    def sign(self, board):
        if board not in self.signs:
            ranks = np.array(
                [0 if {*c} & {*board} else evaluate_cards(*c, *board) for c in self.cards.tolist()]
            )
            self.signs[board] = np.sign(ranks[None, :] - ranks[:, None]) * self.can_meet
        return self.signs[board]
