"""Lookahead beside the solver. Only pots of two can be solved, so they stand in for larger ones."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from holdem_core import Hand
from holdem_core.cards.notation import HOLDINGS, HOLES
from holdem_core.coach.heads_up import is_heads_up, sizes_from
from holdem_core.kernel.matchup import WHOLE
from holdem_core.rules.action import FOLD
from holdem_core.rules.hand import decisions_of
from holdem_core.rules.state import STREETS, State
from holdem_core.solver.methods import quick_method
from holdem_core.solver.solve import Solve
from holdem_core.solver.spot import Spot, without_rare_holdings
from holdem_core.strategy.lookahead import Lookahead, beliefs_of
from holdem_core.strategy.model import shipped_model
from holdem_core.strategy.parameters import Realisation
from holdem_core.strategy.reading import read
from tools.figures.run import Run, print_markdown
from tools.train.real_play import real_hands

_HOLDINGS_IN_A_SPOT, _TRIALS, _ITERATIONS = 10, 4096, 100
_LARGEST_LOSS = 0.25
_FIT_STEPS, _NUDGE = 4, 0.01

Floats = NDArray[np.float64]


class Sample(NamedTuple):
    """One holding at one decision."""

    state: State
    lookahead: Lookahead
    tally: list[int]
    solved: Floats
    """The value of each action but folding, in pots."""

    def estimated(self, realisation: Realisation) -> Floats:
        found = self.lookahead.values(self.tally, realisation)
        return np.array([option.value / self.state.pot for option in found])


def samples(hands: Sequence[Hand], street: int, spots: int, seed: int) -> Iterator[Sample]:
    rng, model = Random(seed), shipped_model()
    by_hand = (
        [
            s.state
            for s, _ in decisions_of(hand)
            if is_heads_up(s.state) and s.state.street == street
        ]
        for hand in hands
    )
    for state in map(rng.choice, islice(filter(None, by_hand), spots)):
        reading = read(model, state)
        first, last = [
            without_rare_holdings(reading.ranges[p].weights, state.board) for p in state.live
        ]
        spot = Spot(state, (first, last), sizes_from(reading))
        solution = Solve(spot, quick_method(spot)._replace(iterations=_ITERATIONS)).finish()
        values = {action: row for action, row in solution.values().items() if action != FOLD}
        weights = spot.ranges[solution.player]
        for holding in rng.choices(range(HOLDINGS), weights, k=_HOLDINGS_IN_A_SPOT):
            ahead = Lookahead(beliefs_of(reading), HOLES[holding], list(values))
            solved = np.array([row[holding] for row in values.values()]) / state.pot
            yield Sample(state, ahead, ahead.tally(_TRIALS, seed, WHOLE), solved)


def value_errors(some: Sequence[Sample], realisation: Realisation) -> Floats:
    return np.concatenate([one.estimated(realisation) - one.solved for one in some])


def loss_errors(some: Sequence[Sample], realisation: Realisation) -> Floats:
    """In the gap between the solver's best action and each other one that is not far behind."""
    errors = []
    for one in some:
        folding = [0.0] * bool(one.state.round.bet)
        solved, found = np.r_[one.solved, folding], np.r_[one.estimated(realisation), folding]
        best = solved.argmax()
        losses, stated = solved[best] - solved, found[best] - found
        errors.append((stated - losses)[(losses > 0) & (losses < _LARGEST_LOSS)])
    return np.concatenate(errors)


def fitted(some: Sequence[Sample], start: Realisation) -> Realisation:
    """Least squares, by Gauss-Newton."""

    def with_numbers(numbers: Floats) -> Realisation:
        nuts, middling, position, turn = map(float, numbers)
        return start._replace(
            nuts_premium=nuts, middling_cost=middling, position=position, by_street=(1, 1, turn, 0)
        )

    now = np.array([*start[:3], start.by_street[2]])
    for _ in range(_FIT_STEPS):
        errors = value_errors(some, with_numbers(now))
        nudged = [
            value_errors(some, with_numbers(now + _NUDGE * unit)) for unit in np.eye(len(now))
        ]
        now -= np.linalg.lstsq((np.array(nudged) - errors).T / _NUDGE, errors, rcond=None)[0]
    return with_numbers(now.round(2))


def calibration(run: Run) -> None:
    """Prints what `coach_realisation` in parameters.json should be."""
    some = [
        one for street in (1, 2) for one in samples(real_hands()[0], street, run.hands, run.seed)
    ]
    print(fitted(some, shipped_model().parameters.coach_realisation))


def lookahead(run: Run) -> None:
    """On the hands that training holds out."""
    realisation = shipped_model().parameters.coach_realisation

    def row(street: int) -> list[str]:
        some = list(samples(real_hands()[1], street, run.hands, run.seed))
        losses, bias = loss_errors(some, realisation), value_errors(some, realisation).mean()
        figures = (bias, np.abs(losses).mean(), np.sqrt(np.square(losses).mean()))
        return [STREETS[street], f"{len(some):,}", *[f"{figure:.1%}" for figure in figures]]

    columns = ("Street", "Holdings", "A value's bias", "A loss's mean error", "Root mean square")
    print_markdown(columns, map(row, (1, 2, 3)))
