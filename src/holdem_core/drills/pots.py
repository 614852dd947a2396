"""The usual ways for two players to get to a flop."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from holdem_core.drills.charts import ChartSpot, acting_order, actions_before, chart_of
from holdem_core.rules.action import CALL, FOLD
from holdem_core.rules.betting import act
from holdem_core.rules.setup import Setup
from holdem_core.rules.state import State
from holdem_core.rules.streets import collect, is_betting_over, replay

PotKind = Literal["raised", "3-bet"]


class TwoWayPot(NamedTuple):
    """The earlier player opens. The later one calls, or 3-bets and is called."""

    last_call: ChartSpot
    state: State
    """Before the flop is dealt."""


def two_way_pot(setup: Setup, kind: PotKind, players: Sequence[int]) -> TwoWayPot | None:
    """None where the stacks are too short to leave any betting."""
    opener, other = sorted(players, key=acting_order(setup).index)
    if kind == "raised":
        last_call = ChartSpot(setup, other, "raise", opener)
    else:
        last_call = ChartSpot(setup, opener, "3-bet", other)
    actions = actions_before(last_call)
    if actions is None:
        return None
    state = act(replay(setup, (), actions), CALL)
    while state.actor is not None:
        state = act(state, FOLD)
    return None if is_betting_over(state) else TwoWayPot(last_call, collect(state))


def chart_ranges(pot: TwoWayPot) -> list[Sequence[float]]:
    """By square, out of position first."""
    chart = chart_of(pot.last_call)
    calls = [
        mix[chart.actions.index(CALL)] if CALL in chart.actions else 0.0 for mix in chart.mixes
    ]
    calling = [reach * chance for reach, chance in zip(chart.reach, calls, strict=True)]
    return [calling if p == pot.last_call.player else chart.rival_reach for p in pot.state.live]
