"""The abstraction of later streets, held to the full solve."""

import os
from pathlib import Path

import numpy as np
import pytest

from holdem_core import Action
from holdem_core.cards.card import parse_cards
from holdem_core.cards.notation import parse_range
from holdem_core.kernel.equity import equity
from holdem_core.kernel.solver import Abstraction
from holdem_core.rules.rake import Rake
from holdem_core.solver.methods import Method, fast_method, quick_method
from holdem_core.solver.solve import Solve
from holdem_core.solver.spot import Lock, Spot, street_start
from holdem_core.study.settling import plan
from holdem_core.study.solve import solve_spot
from tools.solves.reference import load_references, reference_of

NARROW = "TT+,AKs,A5s,KQs,76s", "99-77,AQs,KJs,JTs,T9s"
WIDE = "22+,A2s+,K7s+,Q9s+,54s+,ATo+,KJo+", "TT-22,AJs-A2s,K2s+,Q6s+,43s+,J9o+,A8o-A2o"
BET_AND_RAISE = ((0.6,), (0.8,))


def spot(board, ranges, stack=600, sizes=BET_AND_RAISE, **game):
    table = street_start(parse_cards(board), 200, stack, **game)
    return Spot(table, tuple(map(parse_range, ranges)), (sizes,) * (6 - len(table.board)))


def errors(given, method, iterations):
    full = reference_of("full", Solve(given, Method(None, iterations)).finish())
    return full.errors_of(Solve(given, method).finish())


@pytest.mark.parametrize(
    "given",
    [
        spot("AsTs7s", NARROW, stack=300),
        spot("Kd9d9h", NARROW, sizes=((0.6,),), structure="fixed-limit", big_blind=30),
        spot("Jh8h2h", NARROW, sizes=((0.6,),), structure="pot-limit")._replace(
            payoff=Rake(0.05, 20)
        ),
    ],
    ids=["no-limit", "fixed-limit", "pot-limit with rake"],
)
def test_a_fast_flop_is_near_the_full_one(given):
    found = errors(given, fast_method(given), 60)
    assert found.loss < 0.0125
    assert found.value < 0.01


@pytest.mark.parametrize("board", ["Kd9d4h2h", "8s8d7s6s", "AcJh6d3s"])
def test_a_fast_turn_is_near_the_full_one(board):
    given = spot(board, WIDE, stack=1500)
    assert errors(given, fast_method(given), 100).loss < 0.01


@pytest.mark.skipif("HOLDEM_HANDS" not in os.environ, reason="the reference solves lie beside them")
def test_fast_flops_are_near_those_of_an_independent_solver():
    references = load_references(Path(os.environ["HOLDEM_HANDS"]).parent / "solves")
    if not references:
        pytest.skip("there is no folder of solves beside the hands")
    found = np.array([one.errors_of(solve_spot(*plan(one.spot))) for one in references])
    loss, banded_loss, _ = found.mean(axis=0)
    assert loss < banded_loss < 0.0125
    assert found[:, 2].max() < 0.02


@pytest.mark.parametrize("board", ["Qh7h2c", "QhQd2c", "Qh7h2c2d"])
def test_with_no_betting_a_range_gets_its_equity(board):
    given = spot(board, WIDE, sizes=((),))
    solution = Solve(given, Method(Abstraction(160, 8, 8), 1)).finish()
    exact = equity(WIDE, board).equity[0]
    assert solution.game_value(0) / 200 == pytest.approx(
        exact, abs=1e-5 if len(board) == 6 else 1e-3
    )


def test_it_holds_the_exact_bet_keeps_a_lock_and_repeats_however_it_is_cut():
    bet = Action.raise_to(77)
    betting = {Action.call(): parse_range("any,TT+:0"), bet: parse_range("TT+")}
    given = spot("Kd9d4h", WIDE, sizes=((0.4,),))._replace(
        line=(bet,), locks={(): Lock(1.0, betting)}
    )
    whole, cut = (Solve(given, quick_method(given)) for _ in range(2))
    cut.step(until=7)
    cut.solution.exploitability()
    one, other = (work.finish().play(bet) for work in (whole, cut))
    assert (one.values(), one.strategy()) == (other.values(), other.strategy())
    assert np.array(one.ranges()[0]) == pytest.approx(np.array(one.ranges()[0]) * betting[bet])
    folding = np.average(one.strategy()[Action.fold()], weights=one.ranges()[1])
    assert folding > 0.5, "a bet that is never a bluff is mostly folded to"


@pytest.mark.parametrize(
    ("board", "abstraction"),
    [
        ("Kd9d4h", (0, 4, 4)), ("Kd9d4h", (6, 4, 4)), ("Kd9d4h", (8, 3, 4)), ("Kd9d4h", (8, 4, 5)),
        ("Kd9d4h", (256, 4, 4)), ("Kd9d4h", (252, 48, 64)), ("Kd9d4h2c2d", (8, 4, 4)),
    ],
)  # fmt: skip
def test_an_abstraction_that_does_not_fit_never_reaches_the_kernel(board, abstraction):
    with pytest.raises(ValueError, match="does not fit"):
        Solve(spot(board, NARROW), Method(Abstraction(*abstraction), 1))
