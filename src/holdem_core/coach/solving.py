"""A decision against one opponent on the turn or river, solved to the end of the hand."""

from array import array
from itertools import accumulate
from math import hypot
from operator import mul
from typing import NamedTuple

from holdem_core.cards.card import Cards
from holdem_core.cards.notation import HOLDINGS, HOLES, any_two, holding_index, only
from holdem_core.kernel.board import EQUITY_ROW
from holdem_core.kernel.rows import Numbers, zeros
from holdem_core.rules.action import CALL, FOLD, Action
from holdem_core.rules.betting import actor_of
from holdem_core.rules.state import FULL_BOARD, State
from holdem_core.solver.solve import Solve, bytes_needed
from holdem_core.solver.spot import Sizes, Spot, StreetSizes
from holdem_core.solver.tree import tree_of
from holdem_core.strategy.locks import policy_locks
from holdem_core.strategy.lookahead import ActionValue, Beliefs
from holdem_core.strategy.ranges import Range

# The first of these that fits in memory is used.
_TURNS: tuple[tuple[StreetSizes, ...], ...] = (
    (((0.33, 0.75, 1.3), (0.8,), (1.0,)), ((0.4, 1.0), (1.0,))),
    (((0.33, 0.75, 1.3), (0.8,), (1.0,)), ((0.75,), (1.0,))),
    (((0.33, 0.75, 1.3), (0.8,)), ((0.75,), (1.0,))),
    (((0.4, 0.9), (0.8,)), ((0.75,), (1.0,))),
    (((0.4, 0.9), (0.8,)), ((0.75,),)),
    (((0.66,), (0.8,)), ((0.75,),)),
    (((0.66,),), ((0.75,),)),
)
_MOST_BYTES, _MOST_BYTES_IF_SMALL = 64 << 20, 24 << 20
_RIVER_ITERATIONS, _TURN_ITERATIONS = 120, 80
# On the turn, the least likely holdings are left out, up to this share of each range.
_LEFT_OUT = 0.005
# A value's error counts how far it moved after this much of the solve.
_LATELY = 0.75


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
    return len(state.live) == 2 and len(state.board) >= FULL_BOARD - 1


class Solving:
    """A solve that can be done a step at a time. The answer does not depend on how it is cut."""

    def __init__(
        self, beliefs: Beliefs, cards: Cards, taken: Action | None, *, is_small: bool
    ) -> None:
        reading, self._cards = beliefs.reading, cards
        state, model = reading.state, reading.model
        self._seat = state.live.index(state.actor)
        rival = state.live[1 - self._seat]
        traits = beliefs.reads[rival]
        self._follows_style = traits.leanings != model.balanced.leanings and not traits.solves
        spot = _spot(beliefs, cards, taken, _MOST_BYTES_IF_SMALL if is_small else _MOST_BYTES)
        if self._follows_style:
            probability = model.parameters.coach.lock_probability
            spot = spot._replace(
                locks=policy_locks(tree_of(spot), reading, rival, traits, probability)
            )
        is_river = len(state.board) == FULL_BOARD
        self.spot = spot
        self._solve = Solve(spot, _RIVER_ITERATIONS if is_river else _TURN_ITERATIONS)
        self._earlier: list[float] = []

    @property
    def progress(self) -> float:
        return self._solve.progress

    def step(self) -> None:
        self._solve.step(1.0 if self._earlier else _LATELY)
        if not self._earlier and self.progress >= _LATELY:
            self._earlier = self._values()

    def finish(self) -> Solved:
        """A value's error joins how far it still moved lately with the exploitability."""
        while self.progress < 1:
            self.step()
        state, solution = self.spot.state, self._solve.solution
        exploitability = solution.exploitability()
        strategy = list({FOLD: zeros(HOLDINGS), **solution.strategy()}.values())
        shares = Range(only(*self._cards)).standing(state.board)[EQUITY_ROW * HOLDINGS :][:HOLDINGS]
        options = [ActionValue(FOLD, 0.0, 0.0, [], [], 0.0)]
        for action, value, earlier in zip(
            solution.actions, self._values(), self._earlier, strict=True
        ):
            if action != FOLD:
                error = hypot(value - earlier, exploitability * state.pot)
                options.append(ActionValue(action, value, error, *self._response(action, shares)))
        own = holding_index(*self._cards)
        chances, weights = [row[own] for row in strategy], self.spot.ranges[self._seat]
        return Solved(options, chances, strategy, weights, exploitability, self._follows_style)

    def _values(self) -> list[float]:
        return [row[holding_index(*self._cards)] for row in self._solve.solution.values().values()]

    def _response(self, action: Action, shares: Numbers) -> tuple[list[float], list[float], float]:
        """How often the opponent folds and raises, and the player's share when they do neither."""
        known = self._cards + self.spot.state.board
        weights = list(map(mul, self.spot.ranges[1 - self._seat], _apart_from(known)))
        after = self._solve.solution.play(action)
        strategy = after.strategy() if after.actions else {CALL: any_two()}
        going = {answer: list(map(mul, weights, row)) for answer, row in strategy.items()}
        folds, calls = sum(going.get(FOLD, ())) / sum(weights), sum(going[CALL])
        equity = 1 - sum(map(mul, going[CALL], shares)) / calls if calls else 0.0
        return [folds], [max(1 - folds - calls / sum(weights), 0.0)], equity


def _spot(beliefs: Beliefs, cards: Cards, taken: Action | None, most_bytes: int) -> Spot:
    state, tuned = beliefs.reading.state, beliefs.reading.model.parameters
    ranges = {player: beliefs.ranges[player].weights for player in state.live}
    is_river = len(state.board) == FULL_BOARD
    if not is_river:
        player, own = actor_of(state), holding_index(*cards)
        ranges = {p: _likeliest(weights, state.board) for p, weights in ranges.items()}
        ranges[player][own] = beliefs.ranges[player].weights[own]
    first, last = ranges.values()
    line = (taken,) if taken and taken.to else ()
    for streets in [(tuned.expert.sizes,)] if is_river else _TURNS:
        spot = Spot(state, (first, last), Sizes(streets, tuned.sizing.committed), line)
        if bytes_needed(spot) <= most_bytes:
            break
    return spot


def _apart_from(cards: Cards) -> list[bool]:
    return list(map(set(cards).isdisjoint, HOLES))


def _likeliest(weights: Numbers, board: Cards) -> Numbers:
    possible = list(map(mul, weights, _apart_from(board)))
    rising, spare = sorted(possible), _LEFT_OUT * sum(possible)
    least = next(w for w, total in zip(rising, accumulate(rising), strict=True) if total > spare)
    return array("d", [weight if weight >= least else 0.0 for weight in possible])
