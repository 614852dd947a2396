"""Push or fold on the bubble: the next player out wins nothing, and the stacks are uneven."""

from dataclasses import replace
from math import exp, log
from operator import mul
from random import Random
from typing import Literal, NamedTuple

from holdem_core.cards.card import Cards
from holdem_core.cards.classes import CLASS_HOLDINGS
from holdem_core.drills.charts import Chart, by_square, chart_at, drill_hand
from holdem_core.rules.betting import Legal
from holdem_core.rules.posting import opening_state
from holdem_core.rules.setup import Setup, Stakes
from holdem_core.rules.state import State
from holdem_core.solver.payoffs import CHIPS, Payoff, payoff_of
from holdem_core.solver.preflop.solution import PreflopSolution
from holdem_core.solver.preflop.solve import PreflopSolve
from holdem_core.solver.preflop.spot import PreflopSpot
from holdem_core.strategy.model import shipped_model
from holdem_core.strategy.preflop_solving import realisation_of

Payouts = Literal["three-places", "two-places", "three-seats"]

_PRIZES: dict[Payouts, tuple[int, ...]] = {
    "three-places": (450, 270, 180),
    "two-places": (390, 210),
    "three-seats": (300, 300, 300),
}
_STAKES = Stakes("no-limit", 50, 100, ante=10)
# In big blinds. Only one stack may be deep, so nobody plays for more than a push's worth.
_SHORT_STACKS, _DEEP_STACK = (2, 15), (8, 40)
_CHIP = 10


class BubbleQuiz(NamedTuple):
    chart: Chart
    chips_won: list[list[float]]
    """By square: the chips that each action wins against the same play."""
    for_chips: Chart
    """The same decision if everyone played for chips."""
    cards: Cards


def deal_bubble(payouts: Payouts, rng: Random) -> BubbleQuiz:
    setup = _table(_PRIZES[payouts], rng)
    points = [(1.0, push_or_fold(setup, payoff_of(setup)))]
    for chance, here in points:
        for action, row in here.strategy().items():
            if len((after := here.play(action)).actions) > 1:
                points.append(
                    (chance * sum(map(mul, row, CLASS_HOLDINGS)) / sum(CLASS_HOLDINGS), after)
                )
    chances, decisions = zip(*points, strict=True)
    (here,) = rng.choices(decisions, chances)
    chart = chart_at(here)
    for_chips = chart_at(push_or_fold(setup, CHIPS).play(*here.state.actions))
    mixes = enumerate(zip(chart.mixes, for_chips.mixes, strict=True))
    changed = {square for square, (one, other) in mixes if abs(one[0] - other[0]) > 0.5}
    cards = drill_hand(chart, rng, changed)
    return BubbleQuiz(chart, by_square(here.values_in_chips()), for_chips, cards)


def push_or_fold(setup: Setup, payoff: Payoff) -> PreflopSolution:
    realisation = realisation_of(shipped_model())
    spot = PreflopSpot(opening_state(setup), _all_in, realisation, payoff=payoff, blinds_limp=False)
    return PreflopSolve(spot).finish()


def _all_in(_state: State, legal: Legal, _raises: int, /) -> tuple[None, int | None]:
    return None, legal.raise_to and legal.raise_to[1]


def _table(prizes: tuple[int, ...], rng: Random) -> Setup:
    spans = [_DEEP_STACK, *[_SHORT_STACKS] * len(prizes)]
    depths = [exp(rng.uniform(log(least), log(most))) for least, most in spans]
    stacks = [round(depth * _STAKES.big_blind / _CHIP) * _CHIP for depth in depths]
    return replace(_STAKES.setup(rng.sample(stacks, len(stacks))), prizes=prizes)
