import random
from array import array

import numpy as np
import pytest

from holdem_core import Action, InvalidInput
from holdem_core.cards.card import parse_cards
from holdem_core.cards.notation import HOLDINGS, holding_index, parse_range
from holdem_core.errors import IllegalAction
from holdem_core.kernel.board import ranked_board
from holdem_core.kernel.solver import DEAL, TERMINAL, Game, Node, Solver
from holdem_core.rules.betting import act, legal_actions
from holdem_core.solver.solve import Solve
from holdem_core.solver.spot import Sizes, Spot, street_start
from holdem_core.solver.tree import Tree
from holdem_core.strategy.model import shipped_model
from holdem_core.strategy.reading import read

from .best_response_oracle import Oracle
from .random_play import random_course
from .spots import state_of

CHECKED_TO_THE_TURN = "f f f 250 f cc cc cc"
CHECKED_TO_THE_RIVER = CHECKED_TO_THE_TURN + " cc cc"
WIDE = ((0.33, 0.75, 1.6), (0.8,), (1.0,))


def solve(state, ranges, sizes, iterations):
    return Solve(Spot(state, ranges, Sizes(tuple(sizes), 0.7)), iterations)


def table(numbers):
    return np.array(numbers).reshape(-1, HOLDINGS)


def by_oracle(state, ranges, solution):
    def strategy(now):
        here = solution
        for action in now.actions[len(state.actions) :]:
            here = (here if here.actions else here.deal(now.board[-1])).play(action)
        here = here if here.actions else here.deal(now.board[-1])
        return {action: np.array(row) for action, row in here.strategy().items()}

    return Oracle(state, ranges, strategy).exploitability()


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
    early = by_oracle(state, tracked(state), solution)
    assert early > 0.05
    assert solution.exploitability() == pytest.approx(early, rel=1e-3)
    solution = solve(state, tracked(state), [WIDE], 120).finish()
    late = by_oracle(state, tracked(state), solution)
    assert 0 < late < 0.005
    assert solution.exploitability() == pytest.approx(late, abs=2e-5)


def test_an_outside_best_response_agrees_on_a_turn_and_river():
    state = state_of(CHECKED_TO_THE_TURN, "Qh7h2c9s", depth=15)
    ranges = [parse_range("77,Q9s,T8s,JTs:0.5,Ah5h,98s,KQo"), parse_range("QQ+,AQs,AKs,JTs,66:0.3")]
    solution = solve(state, ranges, [((0.6,), (1,)), ((0.75,), (1,))], 100).finish()
    found = by_oracle(state, ranges, solution)
    assert 0 < found < 0.01
    assert solution.exploitability() == pytest.approx(found, abs=2e-5)


def test_slices_of_iterations_add_up_to_the_whole():
    state = state_of(CHECKED_TO_THE_RIVER, "Qh7h2c9h3d")
    whole, sliced = (solve(state, tracked(state), [WIDE], 8) for _ in range(2))
    sliced.step(until=0.5)
    assert sliced.progress == 0.5
    sliced.solution.values()
    assert sliced.finish().strategy() == whole.finish().strategy()


def test_a_spot_needs_no_played_hand():
    played = state_of("cc cc cc cc cc cc", "Kh9d7c3s2h", seats=2)
    made = street_start(played.board, 200, 9900, big_blind=100)
    one, other = (solve(state, tracked(played), [WIDE], 20).finish() for state in (played, made))
    assert one.values() == other.values()
    with pytest.raises(IllegalAction, match="'cbr 123' is not in the tree"):
        one.play(Action.raise_to(123))


def test_with_nothing_left_to_bet_the_estimate_is_plain_equity():
    state = state_of("f f f 250 f cc", "Qh7h2c")
    ranges, board = (
        [read(shipped_model(), state).ranges[p] for p in state.live],
        ranked_board(state.board),
    )
    standings = [one.standing(state.board) for one in reversed(ranges)]
    worth = {}
    for later in (0, 1):
        nodes = [Node(0, 1, 1), Node(TERMINAL, contested=1, later=later)]
        solver = Solver(Game(board, nodes, 2, tracked(state), standings))
        worth[later] = table(solver.values(0))[0]
    equity = table(standings[0])[0]
    assert np.average(abs(worth[0] - equity), weights=ranges[0].weights) < 0.015
    gains = {c: (worth[1] - worth[0])[holding_index(*parse_cards(c))] for c in ("7d7s", "8d8s")}
    assert gains["7d7s"] > 0.15 > 0 > gains["8d8s"]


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
        tree = Tree(root, Sizes((WIDE,), 0.7), line)
        point = tree.points[tree.node_after(line)]
        assert point.state == now
        assert (point.actions[-1].kind == "cbr") == bool(legal_actions(now).raise_to)
        for node, (state, _, actions) in zip(tree.nodes, tree.points, strict=True):
            children = tree.points[node.first_child : node.first_child + node.children]
            assert [child.state for child in children] == [act(state, a) for a in actions]
            assert node.kind != TERMINAL or sum(node.payoffs) + node.contested == pytest.approx(1)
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
        ([Node(DEAL, 1, 5), Node(TERMINAL)], 1),
        ([Node(0, 1, 1, lock_probability=0.5), Node(TERMINAL)], 2),
    ],
)
def test_what_is_no_tree_never_reaches_the_kernel(nodes, street_count):
    with pytest.raises(ValueError, match=r"tree|doubles"):
        Game(ranked_board(parse_cards("Qh7h2c9s")), nodes, street_count, [parse_range("AA")] * 2)


def test_ranges_that_cannot_meet_are_refused():
    state = state_of(CHECKED_TO_THE_RIVER, "Qh7h2c9h3d")
    with pytest.raises(InvalidInput, match="cannot both be dealt"):
        solve(state, [parse_range("AsAd"), parse_range("AsKs")], [WIDE], 1)
