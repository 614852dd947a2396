"""The preflop solver: known answers, its tree, locks, payoffs, and solving the hand as played."""

import random
from array import array
from typing import NamedTuple

import numpy as np
import pytest

from holdem_core import IllegalAction, InvalidInput, equity
from holdem_core.cards.classes import CLASS_HOLDINGS, CLASS_NAMES, CLASSES
from holdem_core.rules.action import CALL, FOLD, Action
from holdem_core.rules.betting import act, legal_actions
from holdem_core.rules.posting import opening_state
from holdem_core.rules.rake import Rake
from holdem_core.rules.setup import Stakes
from holdem_core.rules.streets import replay
from holdem_core.solver.preflop.realisation import realised_ratio, situation_of
from holdem_core.solver.preflop.rounding import rounded
from holdem_core.solver.preflop.solve import PreflopSolve
from holdem_core.solver.spot import Lock
from holdem_core.strategy import preflop_solving
from holdem_core.strategy.model import shipped_model
from holdem_core.strategy.preflop_solving import preflop_spot, realisation_of, solved_play
from tools.train.preflop_games import odd_size, random_setup

MODEL = shipped_model()
EVERY_HAND = array("d", [1.0]) * CLASSES
at = CLASS_NAMES.index
to = Action.raise_to


def table(*stacks, line=(), structure="no-limit", **stakes):
    return replay(Stakes(structure, 50, 100, **stakes).setup(stacks), (), line)


def solve(state, **changes):
    return PreflopSolve(preflop_spot(MODEL, state)._replace(**changes)).finish()


def share(row):
    return np.average(row, weights=CLASS_HOLDINGS)


def only(*names):
    return array("d", [name in names for name in CLASS_NAMES])


def all_in_or_nothing(_state, legal, _raises):
    return None, legal.raise_to and legal.raise_to[1]


class NoLimping(NamedTuple):
    def __call__(self, state, won):
        fine = 1000 * (state.actions[:1] == (CALL,))
        return [state.stacks[0] + won[0], state.stacks[1] + won[1] - fine]


class Survival(NamedTuple):
    """Like prizes: the first chips are worth most, and a rival's last one is worth something."""

    def __call__(self, state, won):
        worths = [(stack + chips) ** 0.5 for stack, chips in zip(state.stacks, won, strict=True)]
        return [worth / sum(worths) for worth in worths]


def test_heads_up_at_ten_big_blinds_has_the_known_equilibrium():
    solution = solve(table(1000, 1000), sizes=all_in_or_nothing, payoff=NoLimping())
    assert share(solution.strategy()[to(1000)]) == pytest.approx(0.583, abs=0.015)
    assert share(solution.play(to(1000)).strategy()[CALL]) == pytest.approx(0.374, abs=0.015)


def test_an_all_in_call_is_worth_its_exact_equity():
    solution = solve(table(2000, 2000, line=[to(2000)]), ranges={1: only("AKs", "QQ")})
    for hand in ("AKo", "JJ", "76s"):
        expected = 4000 * equity([hand, "AKs,QQ"]).equity[0] - 1900
        assert solution.values()[CALL][at(hand)] == pytest.approx(expected, abs=0.5)


def test_a_side_pot_is_won_from_fewer_players():
    state = table(3000, 3000, 1000, line=[to(1000), to(3000)])
    pusher = [name for name in CLASS_NAMES if name[0] in ("A", name[1])]
    value = solve(state, ranges={2: only(*pusher)}).values()[CALL][at("JJ")]
    main, side = (equity(["JJ", "random", *rest]).equity[0] for rest in (["22+,A2+"], []))
    assert value == pytest.approx(3000 * main + 4000 * side - 2900, abs=45)


def test_the_kernel_realises_equity_as_the_coach_does():
    state = table(10_000, 10_000, line=[to(300)])
    values = solve(state).values()[CALL]
    situation = situation_of(1, is_aggressor=False, in_position=False)
    scales = []
    for hand in ("AA", "76s", "K2o"):
        plain = equity([hand, "random"]).equity[0]
        ratio = realised_ratio(realisation_of(MODEL), situation, 9700 / 600, at(hand), plain)
        scales.append((values[at(hand)] + 200) / (600 * plain * ratio))
    assert scales == pytest.approx([1] * 3, abs=0.15)


@pytest.mark.parametrize("structure", ["no-limit", "pot-limit", "fixed-limit"])
def test_a_table_with_uneven_stacks_antes_and_a_straddle_is_solved_closely(structure):
    state = table(4000, 250, 9000, 1500, structure=structure, ante=10, straddle=True)
    solution = solve(state)
    assert 0 < solution.exploitability() < 0.01
    assert solution.strategy()[FOLD][at("72o")] > 0.99 > 0.01 > solution.strategy()[FOLD][at("AA")]


def test_the_line_is_in_the_tree_to_the_chip_and_a_larger_raise_is_called_less():
    state = table(10_000, 10_000, 10_000)
    lines = [(to(size), FOLD, to(1234)) for size in (201, 417)]
    small, large = (solve(state, line=line) for line in lines)
    assert small.play(*lines[0]).state.pot == 201 + 50 + 1234
    folds = [
        share(s.play(*x[:2]).strategy()[FOLD]) for s, x in zip((small, large), lines, strict=True)
    ]
    assert folds[0] + 0.2 < folds[1]
    with pytest.raises(IllegalAction, match="'cbr 202' is not in the tree"):
        small.play(to(202))


def test_a_player_who_is_locked_to_folding_is_robbed_in_proportion():
    state, folding = table(600, 600), {FOLD: EVERY_HAND}
    pushes = [
        solve(state, locks={(to(600),): Lock(probability, folding)}).values()[to(600)][at("32o")]
        for probability in (0.0, 0.5, 1.0)
    ]
    assert pushes[0] < 0 < pushes[1] < pushes[2] == pytest.approx(150, abs=0.1)


def test_rake_is_taken_up_to_its_cap_and_only_if_there_is_a_flop():
    state = table(2000, 2000, line=[to(2000)])
    free, raked, capped = (
        solve(state, payoff=rake).values()[CALL][at("AA")]
        for rake in (Rake(0.0), Rake(0.05), Rake(0.05, 60))
    )
    wins = equity(["AA", "random"]).equity[0]
    assert [free - raked, free - capped] == pytest.approx([200 * wins, 60 * wins], abs=0.5)
    robbed = {(to(600),): Lock(1.0, {FOLD: EVERY_HAND})}
    steal = solve(table(600, 600), payoff=Rake(0.05), locks=robbed).values()[to(600)]
    assert steal[at("32o")] == pytest.approx(150, abs=0.1)


def test_with_prizes_folding_is_worth_what_the_others_then_do_to_each_other():
    """The button's only alternative is a push that both blinds fold to."""
    state, jam, payoff = table(600, 600, 600), to(600), Survival()
    folds, calls = Lock(1.0, {FOLD: EVERY_HAND}), Lock(1.0, {CALL: EVERY_HAND})
    locks = {(jam,): folds, (jam, FOLD): folds, (FOLD,): Lock(1.0, {jam: EVERY_HAND})}
    solution = solve(state, payoff=payoff, locks=locks | {(FOLD, jam): calls})
    stealing = 750**0.5 / (750**0.5 + 550**0.5 + 500**0.5)
    watching = 600**0.5 / (600**0.5 + 1200**0.5)
    assert solution.values()[jam][at("T4o")] == pytest.approx(stealing - watching, abs=1e-4)


def test_with_prizes_a_call_needs_more_than_its_price():
    state = table(1000, 1000, 1000, line=[FOLD, to(1000)])
    chips, prizes = (solve(state, payoff=p).strategy()[CALL] for p in (Rake(0.0), Survival()))
    assert share(prizes) < share(chips) - 0.15


def test_steps_give_the_same_answer_as_one_go():
    spot = preflop_spot(MODEL, table(*[4000] * 5))
    stepped, steps = PreflopSolve(spot), 0
    while stepped.progress < 1:
        stepped.step()
        steps += 1
    assert steps > 1
    assert stepped.finish().values() == PreflopSolve(spot).finish().values()


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"ranges": {0: only()}}, "p1's range is empty"),
        ({"ranges": {1: array("d", [1.0])}}, "p2's range needs 169 numbers"),
        ({"locks": {(): Lock(1.0, {FOLD: only("AA")})}}, "must add up to 1"),
        ({"locks": {(): Lock(2.0, {FOLD: EVERY_HAND})}}, "from 0 to 1, not 2.0"),
        ({"state": table(600, 600, line=[FOLD])}, "needs a player to act"),
    ],
)
def test_a_spot_that_makes_no_sense_is_refused_with_the_reason(changes, reason):
    with pytest.raises(InvalidInput, match=reason):
        PreflopSolve(preflop_spot(MODEL, table(600, 600))._replace(**changes))


def test_tables_with_nearly_the_same_stacks_share_one_solve(monkeypatch):
    solved = []
    monkeypatch.setattr(
        preflop_solving, "PreflopSolve", lambda *job: solved.append(job) or PreflopSolve(*job)
    )
    for stacks in ((1480, 1530, 777, 1510), (1500, 1460, 9000, 4000)):
        play = solved_play(MODEL, table(*stacks, ante=1, line=[FOLD]))
        assert list(play.strategy) == [FOLD, to(200), to(stacks[3] - 1)]
    assert len(solved) == 1


@pytest.mark.parametrize(
    ("stacks", "line", "depths"),
    [
        ((10_900, 26_000, 9400, 11_500), [], [100] * 4),
        ((10_900, 2050, 9400, 31_500), [], [100, 20, 100, 100]),
        ((9000, 21_000, 19_000, 9500), [to(250), FOLD, FOLD], [200] * 4),
        ((9000, 21_000, 19_000, 9500), [to(250), to(900), FOLD], [200, 200, 200, 100]),
        ((9000, 12_400, 19_000, 12_600), [to(250), to(4000), FOLD], [100, 125, 125, 125]),
    ],
)
def test_deep_stacks_get_the_depth_at_stake_while_the_bets_are_small(stacks, line, depths):
    near, _ = rounded(table(*stacks, line=line), None)
    assert [stack / 100 for stack in near.setup.stacks] == depths


@pytest.mark.parametrize("seed", range(12))
def test_any_line_has_a_value_for_the_action_taken(seed):
    rng = random.Random(seed)
    state = opening_state(random_setup(rng, {2: 1, 3: 2, 5: 2}, [(1, 30), (2, 300)]))
    while state.actor is not None:
        raise_to = legal_actions(state).raise_to
        size = rng.choice([None, None, odd_size(rng, state), raise_to and raise_to[1]])
        taken = to(size) if size else rng.choice([FOLD, CALL, CALL])
        play = solved_play(MODEL, state, taken)
        assert np.sum(list(play.strategy.values()), axis=0) == pytest.approx(1, abs=1e-4)
        assert np.abs(play.values[taken]).max() <= sum(state.setup.stacks)
        assert play.values.keys() == play.strategy.keys()
        for action in play.strategy:
            act(state, action)
        state = act(state, taken)


@pytest.mark.parametrize("line", [[CALL] * 4, [to(230), CALL, CALL, CALL, FOLD]], ids=str)
def test_a_blind_comes_along_in_a_family_pot_with_hands_that_can_win_it(line):
    folds = solved_play(MODEL, table(*[10_000] * 6, line=line)).strategy[FOLD]
    assert max(folds[at(hand)] for hand in ("55", "76s", "KQs")) < 0.1
    assert folds[at("J2o")] > 0.9


def test_a_call_that_is_rarely_right_is_read_as_the_hands_that_lose_least_by_it():
    solution = solve(table(*[10_000] * 6), stops_at_fold=True).play(to(230))
    assert share(solution.strategy()[CALL]) < 0.04
    caller = solution.play(CALL).ranges[solution.player]
    assert share(caller) == pytest.approx(0.06)
    assert caller[at("88")] > 5 * max(caller[at("72o")], caller[at("AA")])


def test_a_common_call_is_read_as_it_is_solved():
    solution = solve(table(10_000, 10_000, line=[to(230)]))
    assert solution.play(CALL).ranges[solution.player] == solution.strategy()[CALL]


@pytest.mark.parametrize("line", [[to(230), CALL, CALL, FOLD, FOLD], [CALL] * 5], ids=str)
def test_players_who_have_called_may_call_a_raise_behind_them(line):
    solution = solve(table(*[10_000] * 6, line=line))
    first_answer = solution.play(solution.actions[solution.actions.index(CALL) + 1])
    assert CALL in first_answer.play(CALL).actions
