"""Preflop charts: what solved play does with each kind of hand, and hands to drill them with."""

from collections.abc import Container, Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from random import Random
from typing import Literal, NamedTuple

from holdem_core.cards.card import Cards
from holdem_core.cards.classes import class_of
from holdem_core.cards.grid import SIDE, grid_cells
from holdem_core.cards.notation import HOLES
from holdem_core.errors import InvalidInput
from holdem_core.kernel.rows import Numbers
from holdem_core.rules.action import CALL, FOLD, Action
from holdem_core.rules.betting import act, actor_of, legal_actions
from holdem_core.rules.posting import opening_state
from holdem_core.rules.setup import Setup, Stakes, require_player_count
from holdem_core.rules.sizes import raise_count
from holdem_core.rules.state import State
from holdem_core.solver.preflop.solution import PreflopSolution
from holdem_core.strategy.model import shipped_model
from holdem_core.strategy.preflop_solving import is_open_limp, solution_at
from holdem_core.strategy.sizing import preflop_sizes

CELLS = grid_cells(())
_CLASSES = [class_of(HOLES[cell[0]]) for cell in CELLS]
# A hand's rarer actions are left out. They are mostly those that lose a little.
_LEAST_CHANCE = 0.04
# Two values within this share of the pot are the same, as far as a solve can tell.
_TIE = 0.02
_BIG_BLIND = 100
_DEPTHS = range(3, 251)
# Deeper than this, nobody opens by moving all in.
_DEEPEST_JAM = 20
# A line is rare if one of its actions is taken with less than this share of all hands.
_RARE = 0.01
# How much likelier than a plain hand the drill is to deal one that is evenly mixed or on an edge.
_CLOSE_HAND_ODDS = 30

_Who = Literal["you", "rival", "neighbour"]
_Deed = Literal["call", "raise", "jam"]
# The neighbour acts just before you. Everyone who is not named folds.
LINES: dict[str, tuple[tuple[_Who, _Deed], ...]] = {
    "unopened": (),
    "limp": (("rival", "call"),),
    "raise": (("rival", "raise"),),
    "all-in": (("rival", "jam"),),
    "raise-call": (("rival", "raise"), ("neighbour", "call")),
    "raise-reraise": (("rival", "raise"), ("neighbour", "raise")),
    "3-bet": (("you", "raise"), ("rival", "raise")),
    "4-bet": (("rival", "raise"), ("you", "raise"), ("rival", "raise")),
}


class ChartSpot(NamedTuple):
    setup: Setup
    player: int
    facing: str
    rival: int | None


class Chart(NamedTuple):
    state: State
    actions: list[Action]
    reach: list[float]
    """By square: how often the player's earlier actions lead here with such a hand."""
    mixes: list[list[float]]
    """By square: the chance of each action."""
    values: list[list[float]]
    """By square: what each action is worth in chips, above folding."""
    is_rare: bool = False
    rival_reach: Sequence[float] = ()


def table_of(seats: int, depth: int, *, has_ante: bool) -> Setup:
    """No-limit with equal stacks. The ante is one big blind, on top of that player's stack."""
    require_player_count(seats)
    if depth not in _DEPTHS:
        raise InvalidInput(f"charts go from {_DEPTHS[0]} to {_DEPTHS[-1]} big blinds, not {depth}")
    stakes = Stakes("no-limit", _BIG_BLIND // 2, _BIG_BLIND, 0, _BIG_BLIND * has_ante)
    antes = stakes.setup([_BIG_BLIND] * seats).antes
    return stakes.setup([depth * _BIG_BLIND + ante for ante in antes])


def acting_order(setup: Setup) -> list[int]:
    players = len(setup.stacks)
    return [(setup.big_blind_player + 1 + turn) % players for turn in range(players)]


@lru_cache(maxsize=32)
def spots_of(setup: Setup, player: int) -> list[ChartSpot]:
    """All that can happen to this player, in the order of `LINES`."""
    rivals = [rival for rival in acting_order(setup) if rival != player]
    spots = [
        ChartSpot(setup, player, facing, rival)
        for facing, line in LINES.items()
        for rival in (rivals if line else [None])
    ]
    return [spot for spot in spots if actions_before(spot) is not None]


def actions_before(spot: ChartSpot) -> list[Action] | None:
    """None where the seating or the stacks do not allow the line."""
    order = acting_order(spot.setup)
    cast = {"you": spot.player, "rival": spot.rival}
    cast["neighbour"] = order[order.index(spot.player) - 1]
    script = [(cast[who], deed) for who, deed in LINES[spot.facing]]
    state, sizing = opening_state(spot.setup), shipped_model().parameters.sizing
    while state.actor is not None:
        if not script and state.actor == spot.player:
            return list(state.actions)
        action: Action | None = FOLD
        if script and state.actor == script[0][0]:
            sizes = preflop_sizes(sizing, state, legal_actions(state), raise_count(state))
            action = _action_for(script.pop(0)[1], state, *sizes)
        if action is None:
            return None
        state = act(state, action)
    return None


def _action_for(deed: _Deed, state: State, usual: int | None, jam: int | None) -> Action | None:
    if deed == "call":
        return CALL
    if deed == "jam":
        is_short = min(state.setup.stacks) <= _DEEPEST_JAM * _BIG_BLIND
        return Action.raise_to(jam) if jam and is_short else None
    to = usual or (jam if raise_count(state) else None)
    return Action.raise_to(to) if to else None


@lru_cache(maxsize=64)
def chart_of(spot: ChartSpot) -> Chart:
    """The spot must be one of `spots_of`."""
    model, state, is_rare = shipped_model(), opening_state(spot.setup), False
    reaches = [[1.0] * len(CELLS) for _ in spot.setup.stacks]
    for action in actions_before(spot) or ():
        if action == CALL and is_open_limp(state):
            is_rare = True
        elif action != FOLD:
            solution, player = solution_at(model, state, action), actor_of(state)
            chances = [mix[solution.actions.index(action)] for mix in _mixes(solution)]
            reaches[player] = [a * b for a, b in zip(reaches[player], chances, strict=True)]
            is_rare |= share_of(reaches[player]) < _RARE
        state = act(state, action)
    chart = chart_at(solution_at(model, state))._replace(reach=reaches[spot.player])
    rival_reach = () if spot.rival is None else reaches[spot.rival]
    return chart._replace(is_rare=is_rare, rival_reach=rival_reach)


def chart_at(solution: PreflopSolution) -> Chart:
    """For a player who has not acted yet."""
    mixes, values = _mixes(solution), by_square(solution.values())
    return Chart(solution.state, list(solution.actions), [1.0] * len(CELLS), mixes, values)


def by_square(rows: Mapping[Action, Numbers]) -> list[list[float]]:
    return [[row[hand] for row in rows.values()] for hand in _CLASSES]


def _mixes(solution: PreflopSolution) -> list[list[float]]:
    strategy, values = by_square(solution.strategy()), by_square(solution.values())
    kept = [[chance if chance >= _LEAST_CHANCE else 0.0 for chance in mix] for mix in strategy]
    mixes = [[chance / sum(mix) for chance in mix] for mix in kept]
    for high, low in combinations(range(SIDE), 2) if FOLD in solution.actions else ():
        # An offsuit hand can be the better bluff, by what it blocks. Where its suited twin loses
        # nothing by going on as well, the tie is settled so, since that is easier to learn.
        suited, offsuit = high * SIDE + low, low * SIDE + high
        best = max(range(1, len(solution.actions)), key=values[suited].__getitem__)
        extra_folds = mixes[suited][0] - mixes[offsuit][0]
        if extra_folds > 0 and values[suited][best] > -_TIE * solution.state.pot:
            mixes[suited][0] = mixes[offsuit][0]
            mixes[suited][best] += extra_folds
    return mixes


def share_of(weights: Sequence[float]) -> float:
    """Of all holdings, given a weight for each square."""
    return sum([w * len(cell) for w, cell in zip(weights, CELLS, strict=True)]) / len(HOLES)


def closeness(chart: Chart, square: int) -> float:
    """From 0 to 1: how evenly the hand is mixed, or how differently the hands next to it play."""
    mix = chart.mixes[square]
    differences = [
        sum([abs(a - b) for a, b in zip(mix, chart.mixes[other], strict=True)]) / 2
        for other in _neighbours(square)
        if chart.reach[other]
    ]
    return max([min(2 * (1 - max(mix)), 1.0), *differences])


def _neighbours(square: int) -> list[int]:
    """One rank away and of the same kind: a pair, suited or offsuit."""
    row, column = divmod(square, SIDE)
    steps = [(1, 1), (-1, -1)] if row == column else [(0, 1), (0, -1), (1, 0), (-1, 0)]
    near = [(row + down, column + right) for down, right in steps]
    return [
        r * SIDE + c
        for r, c in near
        if r in range(SIDE) and c in range(SIDE) and (r == c) == (row == column)
    ]


def drill_hand(chart: Chart, rng: Random, surprising: Container[int] = ()) -> Cards:
    """A hand that gets to the spot, and most often a close one, or one of the squares given."""
    weights = [
        reach * (1 + _CLOSE_HAND_ODDS * max(closeness(chart, square), (square in surprising) / 2))
        for square, reach in enumerate(chart.reach)
    ]
    if not any(weights):
        raise InvalidInput("solved play never gets to this spot, so there is nothing to drill")
    return HOLES[rng.choice(rng.choices(CELLS, weights)[0])][::-1]


def drill_spot(setup: Setup, rng: Random) -> ChartSpot:
    """Any spot that is not rare. Lines with fewer actions come up more, as they do in play."""
    while True:
        spots = spots_of(setup, rng.randrange(len(setup.stacks)))
        facings = [spot.facing for spot in spots]
        odds = [1 / facings.count(facing) / max(len(LINES[facing]), 1) ** 2 for facing in facings]
        (spot,) = rng.choices(spots, odds)
        if not chart_of(spot).is_rare:
            return spot
