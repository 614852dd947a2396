"""A decision against one opponent after the flop, solved to the end of the hand."""

from collections.abc import Callable
from math import hypot
from operator import mul
from typing import NamedTuple

from holdem_core.cards.card import Cards
from holdem_core.cards.grid import grid_cells
from holdem_core.cards.notation import HOLDINGS, HOLES, any_two, holding_index, only
from holdem_core.kernel.board import EQUITY_ROW
from holdem_core.kernel.rows import Numbers, zeros
from holdem_core.rules.action import CALL, FOLD, Action
from holdem_core.rules.betting import actor_of
from holdem_core.rules.state import STREETS, State
from holdem_core.solver.methods import Method
from holdem_core.solver.solve import Solve
from holdem_core.solver.spot import Spot, without_rare_holdings
from holdem_core.solver.tree import tree_of
from holdem_core.strategy.locks import policy_locks
from holdem_core.strategy.lookahead import ActionValue, Beliefs
from holdem_core.strategy.ranges import Range

# A value's error counts how far it moved after this much of the solve.
_DRIFT_FROM = 0.75


class Solved(NamedTuple):
    options: list[ActionValue]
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
    return len(state.live) == 2 and len(state.board) > 0


class Solving:
    """A solve that can be done a step at a time. The answer does not depend on how it is cut."""

    def __init__(
        self,
        beliefs: Beliefs,
        cards: Cards,
        taken: Action | None,
        method_for: Callable[[Spot], Method],
    ) -> None:
        reading, self._cards = beliefs.reading, cards
        state, model = reading.state, reading.model
        self._seat = state.live.index(state.actor)
        rival = state.live[1 - self._seat]
        traits = beliefs.reads[rival]
        self._follows_style = traits.leanings != model.balanced.leanings and not traits.solves
        spot = _spot(beliefs, cards, taken)
        if self._follows_style:
            probability = model.parameters.coach.lock_probability
            spot = spot._replace(
                locks=policy_locks(tree_of(spot), reading, rival, traits, probability)
            )
        self._spot, self._method = spot, method_for(spot)
        self._solve = Solve(spot, self._method)
        self._earlier: list[float] = []

    @property
    def progress(self) -> float:
        return self._solve.progress

    def step(self) -> None:
        drift_from = int(_DRIFT_FROM * self._method.iterations)
        self._solve.step(None if self._earlier else drift_from)
        if self._solve.iterations == drift_from:
            self._earlier = self._values()

    def finish(self) -> Solved:
        """A value's error joins its late drift, the exploitability and the abstraction's error."""
        while self.progress < 1:
            self.step()
        state, solution = self._spot.state, self._solve.solution
        exploitability = solution.exploitability()
        strategy = list({FOLD: zeros(HOLDINGS), **solution.strategy()}.values())
        shares = Range(only(*self._cards)).standing(state.board)[EQUITY_ROW * HOLDINGS :][:HOLDINGS]
        options = [ActionValue(FOLD, 0.0, 0.0, [], [], 0.0)]
        for action, value, earlier in zip(
            solution.actions, self._values(), self._earlier, strict=True
        ):
            if action != FOLD:
                error = hypot(
                    value - earlier, exploitability * state.pot, self._method.error * state.pot
                )
                options.append(ActionValue(action, value, error, *self._response(action, shares)))
        own = holding_index(*self._cards)
        chances, weights = [row[own] for row in strategy], self._spot.ranges[self._seat]
        return Solved(options, chances, strategy, weights, exploitability, self._follows_style)

    def _values(self) -> list[float]:
        return [row[holding_index(*self._cards)] for row in self._solve.solution.values().values()]

    def _response(self, action: Action, shares: Numbers) -> tuple[list[float], list[float], float]:
        """How often the opponent folds and raises, and the player's share when they do neither."""
        known = self._cards + self._spot.state.board
        weights = list(map(mul, self._spot.ranges[1 - self._seat], _apart_from(known)))
        after = self._solve.solution.play(action)
        strategy = after.strategy() if after.actions else {CALL: any_two()}
        going = {answer: list(map(mul, weights, row)) for answer, row in strategy.items()}
        folds, calls = sum(going.get(FOLD, ())) / sum(weights), sum(going[CALL])
        equity = 1 - sum(map(mul, going[CALL], shares)) / calls if calls else 0.0
        return [folds], [max(1 - folds - calls / sum(weights), 0.0)], equity


def _spot(beliefs: Beliefs, cards: Cards, taken: Action | None) -> Spot:
    state, tuned = beliefs.reading.state, beliefs.reading.model.parameters
    ranges = {player: beliefs.ranges[player].weights for player in state.live}
    if STREETS[state.street] == "flop":
        player, own = actor_of(state), holding_index(*cards)
        ranges = {p: without_rare_holdings(weights, state.board) for p, weights in ranges.items()}
        # The whole kind of hand stays, so that the suits stay alike.
        for holding in next(cell for cell in grid_cells(state.board) if own in cell):
            ranges[player][holding] = beliefs.ranges[player].weights[holding]
    first, last = ranges.values()
    by_street = (tuned.coach.flop_sizes, tuned.coach.turn_sizes, (tuned.expert.sizes,))
    line = (taken,) if taken and taken.to else ()
    return Spot(state, (first, last), by_street[state.street - 1], line)


def _apart_from(cards: Cards) -> list[bool]:
    return list(map(set(cards).isdisjoint, HOLES))
