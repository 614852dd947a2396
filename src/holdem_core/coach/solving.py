"""A decision against one opponent on the turn or river, solved to the end of the hand."""

from array import array
from itertools import accumulate
from math import hypot
from operator import mul
from typing import NamedTuple

from holdem_core.bots.expert import SIZES
from holdem_core.cards.card import Cards
from holdem_core.cards.notation import HOLDINGS, HOLES, holding_index, only
from holdem_core.coach.beliefs import Beliefs
from holdem_core.kernel.board import EQUITY_ROW
from holdem_core.kernel.rows import Numbers
from holdem_core.kernel.solver import Game, Solver
from holdem_core.rules.action import CALL, FOLD, Action
from holdem_core.rules.state import FULL_BOARD, State
from holdem_core.solver.tree import Sizes, Tree
from holdem_core.strategy.locks import with_habits
from holdem_core.strategy.lookahead import Option
from holdem_core.strategy.ranges import Range, ranked_board
from holdem_core.strategy.styles import BALANCED

# The first of these that fits in memory is used.
_TURNS: tuple[list[Sizes], ...] = (
    [((0.33, 0.75, 1.3), (0.8,), (1.0,)), ((0.4, 1.0), (1.0,))],
    [((0.33, 0.75, 1.3), (0.8,), (1.0,)), ((0.75,), (1.0,))],
    [((0.33, 0.75, 1.3), (0.8,)), ((0.75,), (1.0,))],
    [((0.4, 0.9), (0.8,)), ((0.75,), (1.0,))],
    [((0.4, 0.9), (0.8,)), ((0.75,),)],
    [((0.66,), (0.8,)), ((0.75,),)],
    [((0.66,),), ((0.75,),)],
)
_MOST_BYTES, _MOST_BYTES_IF_SMALL = 64 << 20, 24 << 20
_RIVER_ITERATIONS, _TURN_ITERATIONS = 120, 80
# On the turn, the least likely holdings are left out, up to this share of each range.
_LEFT_OUT = 0.005
# An opponent with a known style keeps to it this often on the present street.
_TRUST_IN_STYLE = 0.8


class Solution(NamedTuple):
    options: list[Option]
    """Folding, checking or calling, then bets from small to large."""
    chances: list[float]
    """How often the player's own holding takes each."""
    strategy: list[Numbers]
    """For each option, how often every holding takes it."""
    weights: Numbers
    """The player's own range."""
    exploitability: float
    """As a share of the pot."""
    follows_style: bool


def is_solvable(state: State) -> bool:
    return len(state.live) == 2 and len(state.board) >= FULL_BOARD - 1


class Solving:
    """A solve that can be done a little at a time. The answer does not depend on how it is cut."""

    def __init__(
        self, beliefs: Beliefs, cards: Cards, taken: Action | None, *, is_small: bool
    ) -> None:
        state = beliefs.reading.state
        self._beliefs, self._cards = beliefs, cards
        self._seat = state.live.index(state.actor)
        rival = state.live[1 - self._seat]
        traits = beliefs.traits[rival]
        self._follows_style = traits.leanings != BALANCED.leanings and not traits.solves
        self._ranges = [beliefs.ranges[player].weights for player in state.live]
        is_river = len(state.board) == FULL_BOARD
        if not is_river:
            self._ranges = [_likeliest(weights, state.board) for weights in self._ranges]
            own = holding_index(*cards)
            self._ranges[self._seat][own] = beliefs.ranges[state.live[self._seat]].weights[own]
        board, line = ranked_board(state.board), [taken] if taken and taken.to else []
        most_bytes = _MOST_BYTES_IF_SMALL if is_small else _MOST_BYTES
        for sizes in [[SIZES]] if is_river else _TURNS:
            self._tree = tree = Tree(state, line, sizes)
            if Game(board, tree.nodes, tree.street_count, self._ranges).solver_bytes <= most_bytes:
                break
        nodes = tree.nodes
        if self._follows_style:
            nodes = with_habits(tree, beliefs.reading, rival, traits, _TRUST_IN_STYLE)
        game = Game(board, nodes, tree.street_count, self._ranges)
        self._solver, self.bytes = Solver(game), game.solver_bytes
        self._iterations = _RIVER_ITERATIONS if is_river else _TURN_ITERATIONS
        self._earlier: list[float] = []

    @property
    def progress(self) -> float:
        return self._solver.iterations / self._iterations

    def work(self, iterations: int) -> None:
        for _ in range(min(iterations, self._iterations - self._solver.iterations)):
            self._solver.iterate(1)
            if self._solver.iterations == self._iterations * 3 // 4:
                self._earlier = self._values()

    def finish(self) -> Solution:
        """A value's error joins how far it still moved lately with the exploitability."""
        self.work(self._iterations)
        state, _, actions = self._tree.points[0]
        exploitability, strategy = self._solver.exploitability(), _rows(self._solver.strategy(0))
        if FOLD not in actions:
            strategy.insert(0, array("d", [0.0]) * HOLDINGS)
        shares = Range(only(*self._cards)).standing(state.board)[EQUITY_ROW * HOLDINGS :][:HOLDINGS]
        options = [Option(FOLD, 0.0, 0.0, [], [], 0.0)]
        for action, value, earlier in zip(actions, self._values(), self._earlier, strict=True):
            if action != FOLD:
                error = hypot(value - earlier, exploitability * state.pot)
                options.append(Option(action, value, error, *self._answer(action, shares)))
        own = holding_index(*self._cards)
        chances, weights = [row[own] for row in strategy], self._ranges[self._seat]
        return Solution(options, chances, strategy, weights, exploitability, self._follows_style)

    def _values(self) -> list[float]:
        pot, table = self._tree.points[0].state.pot, self._solver.values(0)
        return [pot * value for value in table[holding_index(*self._cards) :: HOLDINGS]]

    def _answer(self, action: Action, shares: Numbers) -> tuple[list[float], list[float], float]:
        """How often the opponent folds and raises, and the player's share when they do neither."""
        known = self._cards + self._beliefs.reading.state.board
        weights = list(map(mul, self._ranges[1 - self._seat], _apart_from(known)))
        at = self._tree.node_after([action])
        answers = self._tree.points[at].actions
        rows = _rows(self._solver.strategy(at)) if answers else [array("d", [1.0]) * HOLDINGS]
        by_answer = {
            answer: list(map(mul, weights, row))
            for answer, row in zip(answers or (CALL,), rows, strict=True)
        }
        folds, calls = sum(by_answer.get(FOLD, ())) / sum(weights), sum(by_answer[CALL])
        equity = 1 - sum(map(mul, by_answer[CALL], shares)) / calls if calls else 0.0
        return [folds], [max(1 - folds - calls / sum(weights), 0.0)], equity


def _rows(table: Numbers) -> list[Numbers]:
    return [table[at : at + HOLDINGS] for at in range(0, len(table), HOLDINGS)]


def _apart_from(cards: Cards) -> list[bool]:
    return list(map(set(cards).isdisjoint, HOLES))


def _likeliest(weights: Numbers, board: Cards) -> Numbers:
    possible = list(map(mul, weights, _apart_from(board)))
    rising, spare = sorted(possible), _LEFT_OUT * sum(possible)
    least = next(w for w, total in zip(rising, accumulate(rising), strict=True) if total > spare)
    return array("d", [weight if weight >= least else 0.0 for weight in possible])
