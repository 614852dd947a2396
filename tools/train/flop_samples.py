"""What each class of hand wins on solved flops, in the two-player pots of solved preflop play."""

from array import array
from collections.abc import Iterator
from functools import partial
from random import Random
from typing import Any, NamedTuple

import numpy as np

from holdem_core.cards.card import DECK, Cards
from holdem_core.cards.notation import HOLDINGS, HOLES
from holdem_core.kernel.board import EQUITY_ROW, NUTS_ROW, SQUARE_ROW, ranked_board
from holdem_core.kernel.solver import Abstraction
from holdem_core.rules.action import FOLD
from holdem_core.rules.betting import act, actor_of
from holdem_core.rules.posting import opening_state
from holdem_core.rules.sizes import raise_count
from holdem_core.rules.state import State
from holdem_core.rules.streets import collect
from holdem_core.solver.methods import Method
from holdem_core.solver.preflop.realisation import pot_type, situation_of
from holdem_core.solver.preflop.solution import PreflopSolution
from holdem_core.solver.solve import Solve
from holdem_core.solver.spot import Spot, street_start
from holdem_core.strategy.model import Model
from holdem_core.strategy.preflop_solving import solution_at
from tools.train.blocks import sampled
from tools.train.classes import COMBINATIONS, MEMBERS, Floats, apart, equity_against
from tools.train.preflop_games import random_setup

_TABLES_PER_BLOCK, _POTS_PER_TABLE, _FLOPS_PER_POT = 10, 3, 2
# These cost next to nothing, and tell how lucky each class was on the solved ones.
_UNSOLVED_FLOPS = 40
_METHOD = Method(Abstraction(48, 4, 16), 100)
_SIZES = (((0.33, 0.75), (0.6,), (1.0,)), ((0.75,), (1.0,)), ((0.75,), (1.0,)))
_SEATS = {2: 2, 3: 2, 6: 5, 9: 1}
_DEPTHS = [(10, 60), (25, 250), (70, 160)]
# Every holding is given a little weight, this much of the range in all, so that it has a value.
_ANY_TWO = 0.02
# Rare pots, such as those with four bets, are drawn more often than they come up.
_REACH_POWER = 0.35
_LEAST_STACK_TO_POT = 0.25


class Realised(NamedTuple):
    """One player's side of a pot. The last five have a number for each class."""

    table: Any
    situation: Any
    stack_to_pot: Any
    range_equity: Any
    range: Floats
    equity: Floats
    gain: Floats
    """The share of the pot won, less the equity, on the flops that were solved."""
    luck: Floats
    """For each control, such as equity: how far those flops were better than flops at large."""
    flops: Floats
    """How many flops that is worth, given the cards that they block."""


def realised_shares(model: Model, blocks: int) -> Realised:
    """The model only suggests the ranges, so the samples outlive a change to it."""
    inputs = [repr((_METHOD, _SIZES, _TABLES_PER_BLOCK))]
    fields = sampled("flops", partial(_table, model), range(blocks), _TABLES_PER_BLOCK, inputs)
    return Realised(*fields)


def _table(model: Model, seed: int) -> Iterator[Realised]:
    rng = Random(seed)
    state = opening_state(random_setup(rng, _SEATS, _DEPTHS))
    for _ in range(rng.randrange(len(state.stacks) - 1)):
        state = act(state, FOLD)
    pots = list(_pots(solution_at(model, state), 1.0)) if state.actor is not None else []
    odds = [reach**_REACH_POWER for _, reach in pots]
    for solution, _ in rng.choices(pots, odds, k=_POTS_PER_TABLE) if pots else ():
        yield from _sides(rng, seed, solution)


def _pots(solution: PreflopSolution, reach: float) -> Iterator[tuple[PreflopSolution, float]]:
    if not solution.actions:
        if len(solution.state.live) == 2 and _stack_to_pot(solution.state) > _LEAST_STACK_TO_POT:
            yield solution, reach
        return
    held = np.array(solution.ranges[actor_of(solution.state)]) * COMBINATIONS
    for action, chances in solution.strategy().items():
        if (further := reach * (held @ np.array(chances)) / held.sum()) > 1e-4:
            yield from _pots(solution.play(action), further)


def _stack_to_pot(state: State) -> float:
    state = collect(state)
    return min(state.stacks[player] for player in state.live) / state.pot


def flop_ranges(solution: PreflopSolution) -> list[Any]:
    """By player and class, where the betting before the flop has ended."""
    ranges = [np.array(solution.ranges[player], np.float32) for player in solution.state.live]
    return [one / (one @ COMBINATIONS) + _ANY_TWO / HOLDINGS for one in ranges]


def on_flops(rng: Random, solution: PreflopSolution, count: int, unsolved: int) -> list[Any]:
    """`gain`, `luck` and `flops` of `Realised`, with an axis for the player before the class."""
    state, setup = collect(solution.state), solution.state.setup
    stack = min(state.stacks[player] for player in state.live)
    boards = [tuple(rng.sample(DECK, 3)) for _ in range(count + unsolved)]
    spread = [one @ MEMBERS for one in flop_ranges(solution)]
    weights, controls = map(np.array, zip(*[_standings(b, spread) for b in boards], strict=True))
    solved = slice(count)
    starts = [street_start(b, state.pot, stack, setup.structure, setup.big_blind) for b in boards]
    shares = np.array([solved_shares(start, spread) for start in starts[solved]])
    gains = _by_class(shares[:, None] - controls[solved, :1], weights[solved])[0]
    luck = _by_class(controls[solved], weights[solved]) - _by_class(controls, weights)
    return [gains, luck, weights[solved].sum(axis=0) @ MEMBERS.T / COMBINATIONS]


def _sides(rng: Random, table: int, solution: PreflopSolution) -> Iterator[Realised]:
    state, ranges = collect(solution.state), flop_ranges(solution)
    gains, luck, flops = on_flops(rng, solution, _FLOPS_PER_POT, _UNSOLVED_FLOPS)
    kind = pot_type(state.setup.structure, raise_count(state))
    for side, player in enumerate(state.live):
        equity, own = equity_against(ranges[1 - side]), ranges[side]
        yield Realised(
            table,
            situation_of(kind, is_aggressor=player == state.round.aggressor, in_position=side == 1),
            _stack_to_pot(state),
            np.average(equity, weights=own * COMBINATIONS),
            own / own.max(),
            equity,
            gains[side],
            luck[:, side],
            flops[side],
        )


def _by_class(numbers: Any, weights: Any) -> Any:
    """From [flop, kind, player, holding] to means as [kind, player, class]."""
    sums = (numbers * weights[:, None]).sum(axis=0) @ MEMBERS.T
    return sums / np.maximum(weights.sum(axis=0) @ MEMBERS.T, 1e-9)


def _is_dealt(board: Cards) -> Any:
    return np.array([set(board).isdisjoint(hole) for hole in HOLES], np.float32)


def _standings(board: Cards, ranges: list[Any]) -> tuple[Any, Any]:
    """By player and holding: how likely the flop is, and each control. The first is equity."""
    is_dealt, ranked, rivals = _is_dealt(board), ranked_board(board), np.array(ranges[::-1])
    masses = np.vstack([rivals * is_dealt, rivals]).astype(np.float32) @ apart()
    rows = np.reshape([ranked.standing(array("d", one)) for one in rivals], (2, -1, HOLDINGS))
    equity, square, nuts = (rows[:, row] for row in (EQUITY_ROW, SQUARE_ROW, NUTS_ROW))
    return is_dealt * masses[:2] / masses[2:], np.array(
        [equity, equity**3, equity**12, square, nuts]
    )


def solved_shares(flop: State, ranges: list[Any]) -> Any:
    """Of the pot, by player and holding."""
    first, last = (array("d", one / one.max()) for one in ranges)
    root = Solve(Spot(flop, (first, last), _SIZES), _METHOD).finish()
    dealt = (ranges[0] * _is_dealt(flop.board)).astype(np.float32)
    values = [np.max(list(root.values().values()), axis=0), np.zeros(HOLDINGS)]
    for action, chances in root.strategy().items():
        seen = apart() @ (dealt * np.array(chances, np.float32)) / (apart() @ dealt)
        values[1] += seen * np.max(list(root.play(action).values().values()), axis=0)
    return np.array(values) / flop.pot
