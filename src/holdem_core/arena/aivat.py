"""What a hand was worth with its luck taken out, after AIVAT (Burch et al., 2018).

An onlooker starts to watch when two players are left. They see the folded cards but not these two
players', whose strategies they know. So they know just how likely each pair of holdings is. The
estimate is the result that they expect at the end, less the luck that they see in each event: a
card, a choice, or a player's cards being shown to them.

It is unbiased. The result that they expect has the mean of the real one. An event's luck is a guess
at the hand's worth after it, less the mean of that guess over all that could have happened instead,
so it has a mean of zero however poor the guess is. A better guess only removes more noise.
"""

from array import array
from collections import deque
from collections.abc import Sequence
from functools import cache
from math import log1p
from random import Random
from statistics import fmean

import numpy as np

from holdem_core.arena.holdings import Row, unblocked, without
from holdem_core.arena.open_player import Table
from holdem_core.bots.bot import Strategy
from holdem_core.cards.card import DECK, Cards
from holdem_core.cards.classes import CLASSES, class_of
from holdem_core.cards.notation import HOLDINGS, HOLES, holding_index, only
from holdem_core.kernel.board import EQUITY_ROW, NUTS_ROW, RankedBoard, ranked_board
from holdem_core.kernel.matchup import Matchup
from holdem_core.kernel.rows import Numbers
from holdem_core.rules.action import CALL, FOLD, Action
from holdem_core.rules.betting import act, actor_of
from holdem_core.rules.hand import Hand
from holdem_core.rules.posting import opening_state
from holdem_core.rules.state import FULL_BOARD, State
from holdem_core.rules.streets import advance, is_betting_over
from holdem_core.solver.preflop.solve import class_equities
from holdem_core.stats.luck import expected_winnings
from holdem_core.strategy.model import shipped_model
from holdem_core.strategy.reading import read

_CLASS_OF = np.array([class_of(hole) for hole in HOLES])
_TRIALS, _TRACE = 8192, 1e-9
# By street: what a point of equity is worth, as a multiple of its worth if nobody bet again.
_LEVERAGE = (2.0, 1.6, 1.4, 1.2)
# What a shown holding wins beyond that. Before the flop: big blinds for its equity above a level.
_PREMIUM_BIG_BLINDS, _PREMIUM_EQUITY = 25, 0.6
# By street: pots for its chance of ending near the nuts, with this many pots or more behind.
_NUTS_PREMIUM, _DEEP, _RUNOUTS = (0.0, 1.8, 1.45, 0.75), 4, 16


def luckless_winnings(hand: Hand, strategies: Sequence[Table | Strategy], seed: int) -> list[float]:
    """Each decision's strategy is rows for every holding, or numbers for the real one.

    The stacks must be equal, so that there is one pot.
    """
    state, weights = opening_state(hand.state.setup), [np.ones(HOLDINGS) for _ in hand.holes]
    decisions = deque(zip(hand.state.actions, strategies, strict=True))
    while len(state.live) > 2 and decisions:
        (action, known), player = decisions.popleft(), actor_of(state)
        is_shown = not isinstance(known[action], np.ndarray)
        weights[player] *= _only(hand.holes[player]) if is_shown else known[action]
        state = act(state, action)
        if len(state.live) > 2:
            state = advance(state, hand.runout)
    if len(state.live) > 2:
        return expected_winnings(hand, seed)
    onlooker = _Onlooker(hand, state, weights, seed)
    for action, known in decisions:
        if state.actor is None:
            before, state = state, advance(state, hand.runout)
            onlooker.see_board(before, state)
        if not isinstance(known[action], np.ndarray):
            onlooker.see_cards(state, hand.holes[actor_of(state)])
        onlooker.see_action(state, {a: np.asarray(row, float) for a, row in known.items()}, action)
        state = act(state, action)
    return onlooker.winnings(state)


class _Onlooker:
    """Values are what the first of the two players gains, beyond half of the others' chips."""

    def __init__(self, hand: Hand, state: State, weights: Sequence[Row], seed: int) -> None:
        self._luck, self._chance, self._players = 0.0, Random(seed), state.live
        folded = [hole for player, hole in enumerate(hand.holes) if player not in state.live]
        self._shown: tuple[int, Cards] | None = None
        self._dead: Cards = sum(folded, ())
        self._weights = [weights[p] * without(self._dead + state.board) for p in state.live]

    def see_cards(self, state: State, cards: Cards) -> None:
        side = self._players.index(actor_of(state))
        equities = _equities(state.board, self._weights[1 - side])
        worth = self._stake(state) * (2 * equities - 1)
        if not state.board and not self._shown:
            premium = _PREMIUM_BIG_BLINDS * state.setup.big_blind
            worth += premium * (equities - _PREMIUM_EQUITY).clip(0)
        self._luck += (1 - 2 * side) * (worth[holding_index(*cards)] - self._odds(side) @ worth)
        self._weights[side], self._shown = _only(cards), self._shown or (side, cards)

    def see_action(self, state: State, strategy: Table, taken: Action) -> None:
        side = self._players.index(actor_of(state))
        if len(strategy) == 1:
            return
        odds, other = self._odds(side), self._weights[1 - side]
        for action, chances in strategy.items():
            if (joint := odds * chances).any():
                worth = (1 - 2 * side) * float(joint @ self._worth(act(state, action), other))
                self._luck += (worth / joint.sum() if action == taken else 0.0) - worth
        self._weights[side] = self._weights[side] * strategy[taken]

    def see_board(self, before: State, after: State) -> None:
        """Each figure before the cards is its mean after them. Sampling it adds no bias."""
        equity, nuts = self._equity(before.board), self._nuts(before.board)
        self._weights = [weights * without(after.board) for weights in self._weights]
        depth = min(log1p(min(after.stacks[p] for p in after.live) / after.pot) / log1p(_DEEP), 1)
        premium = _NUTS_PREMIUM[after.street] * depth * after.pot
        self._luck += 2 * self._stake(after) * (self._equity(after.board) - equity)
        self._luck += premium * (self._nuts(after.board) - nuts)

    def winnings(self, state: State) -> list[float]:
        first, last = self._players
        share = self._equity(state.board) if len(state.live) > 1 else float(first in state.live)
        gain = self._half_pot(state) * (2 * share - 1) - self._luck
        winnings = [-float(paid) for paid in state.paid]
        others = state.pot - state.paid[first] - state.paid[last]
        winnings[first], winnings[last] = others / 2 + gain, others / 2 - gain
        return winnings

    def _odds(self, side: int) -> Row:
        """The chance that this player has each holding."""
        odds = self._weights[side] * unblocked(self._weights[1 - side])
        return odds / float(odds.sum())

    def _equity(self, board: Cards) -> float:
        if len(board) == FULL_BOARD:
            return float(self._odds(0) @ _equities(board, self._weights[1]))
        ranges = [_numbers(one / one.max()) for one in self._weights]
        matchup = Matchup(ranges, board, self._dead)
        return matchup.estimate(matchup.sample(_TRIALS, self._chance.getrandbits(32))).equity[0]

    def _nuts(self, board: Cards) -> float:
        """A shown holding's chance of ending near them. The kernel's runouts know no dead card."""
        if not self._shown or self._dead:
            return 0.0
        side, cards = self._shown
        boards = [board]
        if len(board) < FULL_BOARD - 1:
            rivals = self._chance.choices(HOLES, self._odds(1 - side).tolist(), k=_RUNOUTS)
            decks = (sorted(set(DECK) - {*cards, *board, *rival}) for rival in rivals)
            boards = [
                (*board, *self._chance.sample(deck, FULL_BOARD - len(board))) for deck in decks
            ]
        other, at = _numbers(self._weights[1 - side]), NUTS_ROW * HOLDINGS + holding_index(*cards)
        rank = ranked_board if len(boards) == 1 else RankedBoard
        return (1 - 2 * side) * fmean(rank(one).standing(other)[at] for one in boards)

    def _half_pot(self, state: State) -> float:
        """Without a bet that has not been called."""
        first, last = (state.paid[player] for player in self._players)
        return (state.pot - abs(first - last)) / 2

    def _stake(self, state: State) -> float:
        """A guess at what the better hand will win in the end."""
        if is_betting_over(state):
            return self._half_pot(state)
        return min(state.pot / 2 * _LEVERAGE[state.street], *state.setup.stacks)

    def _worth(self, state: State, other: Row) -> Row:
        """A guess at each holding's gain for the player who has just acted. The policy responds."""
        if len(state.live) == 1:
            return np.full(HOLDINGS, -self._half_pot(state))
        if not state.actions[-1].to:
            return self._stake(state) * (2 * _equities(state.board, other) - 1)
        model = shipped_model()
        folds = np.array(read(model, state).policy.strategy(model.balanced)[FOLD])
        calling = other * (1 - folds + _TRACE)
        called: Row = unblocked(calling) / (unblocked(other) + _TRACE * other.sum())
        if_called = self._worth(act(state, CALL), calling)
        return (1 - called) * self._half_pot(state) + called * if_called


def _equities(board: Cards, other: Row) -> Row:
    """Of each holding against this range. Only on the river are they exact."""
    if board:
        standing = ranked_board(board).standing(_numbers(other))
        return np.frombuffer(standing)[EQUITY_ROW * HOLDINGS :][:HOLDINGS]
    by_class = np.bincount(_CLASS_OF, other, CLASSES)
    equities: Row = (_class_equities() @ by_class / by_class.sum())[_CLASS_OF]
    return equities


def _numbers(row: Row) -> Numbers:
    return array("d", row.tobytes())


def _only(cards: Cards) -> Row:
    return np.array(only(*cards))


@cache
def _class_equities() -> Row:
    table = np.full((CLASSES, CLASSES), 0.5)
    below = np.tril_indices(CLASSES, -1)
    table[below] = class_equities().heads_up
    table.T[below] = 1 - table[below]
    return table
