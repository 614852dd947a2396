import random
from array import array

import numpy as np
import pytest

from holdem_core import Action, InvalidInput
from holdem_core.cards.card import parse_cards
from holdem_core.cards.notation import holding_index, parse_range
from holdem_core.errors import IllegalAction
from holdem_core.kernel.solver import DEAL, TERMINAL, Game, Node
from holdem_core.rules.betting import act, legal_actions
from holdem_core.rules.rake import Rake
from holdem_core.solver.methods import Method
from holdem_core.solver.solve import Solve, bytes_needed
from holdem_core.solver.spot import Lock, Spot, street_start
from holdem_core.solver.tree import Tree
from holdem_core.strategy.model import shipped_model
from holdem_core.strategy.reading import read

from .best_response_oracle import oracle_for
from .random_play import random_course
from .spots import state_of

CHECKED_TO_THE_TURN = "f f f 250 f cc cc cc"
CHECKED_TO_THE_RIVER = CHECKED_TO_THE_TURN + " cc cc"
WIDE = ((0.33, 0.75, 1.6), (0.8,), (1.0,))


def solve(state, ranges, sizes, iterations, **more):
    return Solve(Spot(state, ranges, tuple(sizes), **more), Method(None, iterations))


def tracked(state):
    return [read(shipped_model(), state).ranges[player].weights for player in state.live]


@pytest.mark.parametrize(("size", "bluffs", "calls"), [(1, 1 / 3, 1 / 2), (0.5, 1 / 4, 2 / 3)])
def test_nuts_or_air_against_a_bluff_catcher(size, bluffs, calls):
    state = state_of("cc cc cc cc cc cc", "Kh9d7c3s2h", seats=2)
    nuts, air, catchers = parse_range("KK"), parse_range("54s"), parse_range("QQ")
    polar = np.add(nuts, air)
    solution = solve(state, [array("d", polar), catchers], [((size,),)], 1000).finish()
    bet = Action.raise_to(int(200 * size))
    bets = solution.strategy()[bet] * polar
    assert bets @ air / bets.sum() == pytest.approx(bluffs, abs=0.005)
    answers = np.array(solution.play(bet).strategy()[Action.call()])
    assert answers @ catchers / sum(catchers) == pytest.approx(calls, abs=0.005)
    kings = holding_index(*parse_cards("KsKd"))
    assert solution.values()[bet][kings] / 200 == pytest.approx(1 + size * calls, abs=0.01)


def test_a_catcher_that_blocks_the_nuts_calls_and_one_that_blocks_bluffs_folds():
    state = state_of("cc cc cc cc cc cc", "Kh9h7h3s2d", seats=2)
    polar, catchers = parse_range("AhQh,AhJh,QhJh,6c5c,6c4c,5c4c"), parse_range("AhKd,Kd6c")
    solution = solve(state, [polar, catchers], [((1,),)], 500).finish()
    calls = solution.play(Action.raise_to(200)).strategy()[Action.call()]
    assert calls[holding_index(*parse_cards("AhKd"))] > 0.9
    assert calls[holding_index(*parse_cards("Kd6c"))] < 0.1


@pytest.mark.parametrize(
    ("board", "game"),
    [
        ("Qh7h2c9h3d", {}),
        ("8s8d5c6c7c", {"structure": "pot-limit", "ante": 10}),
        ("AsKd4c4h9s", {"stacks": [9000, 1100, 9000, 9000, 9000, 4000]}),
    ],
)
def test_an_outside_best_response_finds_a_river_within_half_a_percent(board, game):
    state = state_of(CHECKED_TO_THE_RIVER, board, **game)
    solution = solve(state, tracked(state), [WIDE], 4).finish()
    early = oracle_for(solution).exploitability()
    assert early > 0.05
    assert solution.exploitability() == pytest.approx(early, rel=1e-3)
    solution = solve(state, tracked(state), [WIDE], 120).finish()
    late = oracle_for(solution).exploitability()
    assert 0 < late < 0.005
    assert solution.exploitability() == pytest.approx(late, abs=2e-5)


def test_an_outside_best_response_agrees_on_a_turn_and_river():
    state = state_of(CHECKED_TO_THE_TURN, "Qh7h2c9s", depth=15)
    ranges = [parse_range("77,Q9s,T8s,JTs:0.5,Ah5h,98s,KQo"), parse_range("QQ+,AQs,AKs,JTs,66:0.3")]
    solution = solve(state, ranges, [((0.6,), (1,)), ((0.75,), (1,))], 100).finish()
    found = oracle_for(solution).exploitability()
    assert 0 < found < 0.01
    assert solution.exploitability() == pytest.approx(found, abs=2e-5)


def test_slices_of_iterations_add_up_to_the_whole():
    state = state_of(CHECKED_TO_THE_RIVER, "Qh7h2c9h3d")
    whole, sliced = (solve(state, tracked(state), [WIDE], 8) for _ in range(2))
    sliced.step(until=4)
    assert sliced.progress == 0.5
    sliced.solution.values()
    assert sliced.finish().strategy() == whole.finish().strategy()


def test_a_spot_needs_no_played_hand():
    played = state_of("cc cc cc cc cc cc", "Kh9d7c3s2h", seats=2)
    made = street_start(played.board, 200, 9900, big_blind=100)
    one, other = (solve(state, tracked(played), [WIDE], 20).finish() for state in (played, made))
    assert one.values() == other.values()
    with pytest.raises(
        IllegalAction, match="'cbr 123' is not in the tree here, which has cc, cbr 100"
    ):
        one.play(Action.raise_to(123))


def test_an_outside_best_response_agrees_on_a_flop_whose_suits_are_alike():
    state = street_start(parse_cards("Qh7h2h"), 100, 100)
    ranges = [parse_range("77,AKs,Ah5c,Ah5d,Ah5s"), parse_range("KK,JTs")]
    solution = solve(state, ranges, [((1,),), ((),), ((0.5,),)], 12).finish()
    found = oracle_for(solution).exploitability()
    assert 0 < found < 0.1
    assert solution.exploitability() == pytest.approx(found, abs=2e-5)


def test_suits_that_are_alike_are_solved_once_unless_a_range_or_lock_tells_them_apart():
    state, sizes = street_start(parse_cards("QhQd7h"), 100, 300), (((0.6,),),) * 3
    ranges = parse_range("77,AKs,KQs,T9s"), parse_range("KK,JTs,A5s")
    alike = Spot(state, ranges, sizes)
    apart = alike._replace(ranges=(ranges[0], parse_range("KK,JTs,A5s,As5s:0.9999")))
    clubs = {Action.raise_to(60): parse_range("AcKc"), Action.call(): parse_range("any,AcKc:0")}
    locked, method = alike._replace(locks={(): Lock(0.5, clubs)}), Method(None, 25)
    assert bytes_needed(alike, method) < 0.7 * bytes_needed(apart, method)
    assert bytes_needed(locked, method) > bytes_needed(apart, method) * 0.99
    one, other = (Solve(spot, method).finish() for spot in (alike, apart))
    assert one.game_value(0) == pytest.approx(other.game_value(0), abs=0.2)


def by_square_root(state, won):
    """Like prizes: a tie is worth more than the mean of a win and a loss."""
    return [100 * (stack + chips) ** 0.5 for stack, chips in zip(state.stacks, won, strict=True)]


@pytest.mark.parametrize(
    ("payoff", "utility"),
    [
        (Rake(0.1, 25), lambda stack, won, pot: stack + won - min(0.1 * pot, 25) * won / pot),
        (by_square_root, lambda stack, won, _: 100 * (stack + won) ** 0.5),
    ],
)
def test_payoffs_need_not_add_up_to_a_constant(payoff, utility):
    state = street_start(parse_cards("Qh7h2c9s"), 100, 200)
    ranges = [parse_range("77,AKs,T8s,KQs"), parse_range("AKo,KQs,JTs")]
    solution = solve(state, ranges, [((0.6,), (1,)), ((0.75,),)], 80, payoff=payoff).finish()
    oracle = oracle_for(solution, utility)
    for seat in (0, 1):
        assert solution.game_value(seat) == pytest.approx(oracle.value(seat, is_best=False), 1e-4)
    assert solution.exploitability() == pytest.approx(oracle.exploitability(), abs=1e-4)
    assert solution.exploitability() < 0.02


def test_a_locked_player_is_exploited():
    state = street_start(parse_cards("Kh9d7c3s2h"), 100, 1000)
    ranges, bet = [parse_range("KK,54s"), parse_range("QQ")], Action.raise_to(100)
    folding = {Action.fold(): parse_range("any,AA:0"), Action.call(): parse_range("AA")}
    solution = solve(state, ranges, [((1,),)], 100, locks={(bet,): Lock(1.0, folding)}).finish()
    assert solution.strategy()[bet][holding_index(*parse_cards("5c4c"))] > 0.99
    assert solution.game_value(0) == pytest.approx(100, abs=0.01)


def test_the_tree_is_legal_and_holds_the_exact_bets_in_every_structure():
    chance, seen = random.Random(6), set()
    for _ in range(250):
        states = [h.state for h in random_course(chance) if h.actor is not None and h.board]
        states = [state for state in states if len(state.live) == 2]
        if not states:
            continue
        now = chance.choice(states)
        root = next(state for state in states if state.board == now.board)
        line = now.actions[len(root.actions) :]
        tree = Tree(root, (WIDE, *[((0.75,),)] * (5 - len(root.board))), line)
        assert tree.state_after(line) == now
        assert (tree.actions_after(line)[-1].kind == "cbr") == bool(legal_actions(now).raise_to)
        for node, state, actions in zip(tree.nodes, tree.states, tree.actions, strict=False):
            children = tree.states[node.first_child :][: len(actions)]
            assert children == [act(state, a) for a in actions]
        for node in tree.nodes:
            totals = np.add(node.payoffs[0], node.payoffs[1][::-1])
            assert node.kind < TERMINAL or totals == pytest.approx([1] * 3)
        seen.add((now.setup.structure, any(action.kind == "cbr" for action in line)))
    assert len(seen) == 6


@pytest.mark.parametrize(
    ("nodes", "street_count"),
    [
        ([], 0),
        ([Node(0, 1, 2), Node(TERMINAL)], 2),
        ([Node(0, 0, 1)], 1),
        ([Node(TERMINAL), Node(TERMINAL)], 2),
        ([Node(7, 1, 1), Node(TERMINAL)], 2),
        ([Node(0, 1, 13), *[Node(TERMINAL)] * 13], 14),
        ([Node(DEAL, 1, 1), Node(DEAL, 2, 1), Node(TERMINAL)], 1),
        ([Node(TERMINAL, payoffs=((0, 0.5, 1), (0, 0.5, 1)))], 1),
        ([Node(DEAL, 1, 5), Node(TERMINAL)], 1),
        ([Node(0, 1, 1, lock_probability=0.5), Node(TERMINAL)], 2),
    ],
)
def test_what_is_no_tree_never_reaches_the_kernel(nodes, street_count):
    with pytest.raises(ValueError, match=r"tree|doubles"):
        Game(parse_cards("Qh7h2c9s"), nodes, street_count, [parse_range("AA")] * 2)


def test_ranges_that_cannot_meet_are_refused():
    state = state_of(CHECKED_TO_THE_RIVER, "Qh7h2c9h3d")
    with pytest.raises(InvalidInput, match="cannot both be dealt"):
        solve(state, [parse_range("AsAd"), parse_range("AsKs")], [WIDE], 1)
