"""No chart has noise in it. `HOLDEM_ALL_CHARTS=1` checks every chart that the page offers.

With equal stacks, a table of ten holds every chart of three to nine seats, after some folds.
"""

import os
from functools import cache
from itertools import combinations, pairwise

import numpy as np
import pytest

from holdem_core.cards.grid import SIDE
from holdem_core.drills import charts
from holdem_core.rules.action import FOLD
from holdem_core.rules.betting import legal_actions
from holdem_core.rules.pots import winnable

DEPTHS = (3, 5, 8, 10, 12, 15, 20, 25, 30, 40, 60, 100, 150, 200)
IS_THOROUGH = bool(os.environ.get("HOLDEM_ALL_CHARTS"))
LADDERS = (
    [(seats, has_ante, DEPTHS) for seats in (2, 10) for has_ante in (False, True)]
    if IS_THOROUGH
    else [(2, False, DEPTHS), (4, True, DEPTHS), (6, False, (60, 100, 150))]
)
TABLES = [(seats, depth, has_ante) for seats, has_ante, depths in LADDERS for depth in depths]
# The solver mixes actions that are within about 3% of the pot of the best.
MOST_LOSS = 0.06
HOLDINGS = np.array([len(cell) for cell in charts.CELLS])


@cache
def charts_at(seats, depth, has_ante):
    """By player, line and rival. One opener's are made together, as they share a solve."""
    setup = charts.table_of(seats, depth, has_ante=has_ante)
    order = charts.acting_order(setup)
    spots = [spot for player in order for spot in charts.spots_of(setup, player)]
    spots.sort(key=lambda s: min(order.index(p) for p in (s.player, s.rival) if p is not None))
    return {spot[1:]: charts.chart_of(spot) for spot in spots}


def played(chart):
    """By square: how often the hand goes on, or raises if checking is free."""
    return 1 - np.array(chart.mixes)[:, 0]


def total(chart):
    return 100 * np.average(played(chart), weights=HOLDINGS * chart.reach)


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_no_chart_shows_an_action_that_clearly_loses(table):
    for spot, chart in charts_at(*table).items():
        player, call, _ = legal_actions(chart.state)
        values = np.array(chart.values) / winnable(chart.state, player, call)
        is_shown = np.array(chart.mixes) * np.array(chart.reach)[:, None] > 0
        assert ((values.max(axis=1, keepdims=True) - values) * is_shown).max() < MOST_LOSS, spot


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_a_suited_hand_is_played_as_often_as_its_offsuit_twin(table):
    for spot, chart in charts_at(*table).items():
        if chart.actions[0] == FOLD:
            goes_on, reach = played(chart), chart.reach
            for high, low in combinations(range(SIDE), 2):
                suited, offsuit = high * SIDE + low, low * SIDE + high
                if reach[suited] and reach[offsuit]:
                    assert goes_on[suited] >= goes_on[offsuit] - 1e-9, (spot, high, low)


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_a_later_seat_opens_more_hands_and_is_answered_with_more(table):
    seats, found = table[0], charts_at(*table)
    openers = range(2, seats)
    opens = [total(found[player, "unopened", None]) for player in openers]
    assert all(-1 < later - earlier < 20 for earlier, later in pairwise(opens))
    facing = "raise" if (1, "raise", 2) in found else "all-in"
    answers = [found[1, facing, player] for player in openers]
    defences = [total(chart) for chart in answers if not chart.is_rare]
    assert all(-1 < later - earlier < 20 for earlier, later in pairwise(defences))


@pytest.mark.parametrize(("seats", "has_ante", "depths"), LADDERS, ids=str)
def test_totals_move_smoothly_with_depth(seats, has_ante, depths):
    for shallow, deep in pairwise(depth for depth in depths if depth >= 10):
        before, after = charts_at(seats, shallow, has_ante), charts_at(seats, deep, has_ante)
        for spot in before.keys() & after.keys():
            is_rare = before[spot].is_rare or after[spot].is_rare
            if spot[1] in ("unopened", "raise", "raise-call") and not is_rare:
                change = total(after[spot]) - total(before[spot])
                assert abs(change) < (6 if shallow >= 60 else 10), (shallow, spot)
