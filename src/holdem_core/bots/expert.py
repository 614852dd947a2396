"""How an expert plays a pot with two players left: it solves the street.

The solve starts where the street did, so that the opponent's bets on it are met as part of a whole
strategy. It holds the opponent to balanced habits for part of the time, and lets them do their
worst for the rest: it gains from ordinary play's faults without staking everything on them.
"""

from functools import lru_cache
from typing import NamedTuple

from holdem_core.cards.notation import HOLDINGS, any_two
from holdem_core.kernel import rows
from holdem_core.kernel.rows import Numbers
from holdem_core.kernel.solver import Game, Solver
from holdem_core.rules.action import Action
from holdem_core.rules.betting import legal_actions
from holdem_core.rules.state import FULL_BOARD, STREETS, State
from holdem_core.solver.tree import Sizes, Tree
from holdem_core.strategy.locks import nearest_among, policy_among, with_habits
from holdem_core.strategy.policy import RANGE_FLOOR
from holdem_core.strategy.ranges import Range, ranked_board
from holdem_core.strategy.reading import read, readings_of
from holdem_core.strategy.sizing import POT_SHARES
from holdem_core.strategy.styles import BALANCED, EVEN, Traits

_FIRST_STREET = STREETS.index("turn")
SIZES: Sizes = (POT_SHARES, (0.8,), (1.0,))
_ITERATIONS = 80
_TRUST = 0.7
# The share of the opponent's range that is taken to be any two cards.
_ANY_TWO = 0.2
# As shares of the pot: the most that an action may lose if the solver itself takes it, which
# leaves out what is only there from early iterations, and if a style asks for it.
_MOST_LOSS, _MOST_LOSS_TO_STYLE = 0.02, 0.08
# A style's share of the strategy, at most.
_MOST_SAY = 0.8


class _Spot(NamedTuple):
    solver: Solver
    node: int
    actions: tuple[Action, ...]
    first_pot: int


def is_solved(state: State, traits: Traits) -> bool:
    return traits.solves and _can_be_solved(state)


def _can_be_solved(state: State) -> bool:
    return len(state.live) == 2 and state.street >= _FIRST_STREET


def solved_chances(state: State, traits: Traits, holding: int) -> dict[Action, float]:
    """One holding's strategy. A style has its say where it matters, at a bounded cost."""
    solver, node, actions, first_pot = _spot(state)
    solved, values = (t[holding::HOLDINGS] for t in (solver.strategy(node), solver.values(node)))
    styled, plain = (
        policy_among(read(state), one, actions)[holding::HOLDINGS] for one in (traits, BALANCED)
    )
    say = min(_disagreement(solved, styled, plain), _MOST_SAY)
    weights = {}
    for at, action in enumerate(actions):
        loss = (max(values) - values[at]) * first_pot / state.pot
        own = solved[at] * (loss <= _MOST_LOSS)
        by_style = styled[at] * (loss <= _MOST_LOSS_TO_STYLE)
        # The best action keeps a trace, for a holding that the solver never brings here.
        weights[action] = max((1 - say) * own + say * by_style, 1e-6 * (not loss))
    return weights


def _disagreement(solved: Numbers, styled: Numbers, plain: Numbers) -> float:
    """How far a style is from the balanced policy, or how much of the solver's play it shuns."""
    shares = list(zip(solved, styled, plain, strict=True))
    distance = sum([abs(own - usual) for _, own, usual in shares])
    shunned = sum([chance * (1 - own / usual) for chance, own, usual in shares if own < usual])
    return max(distance, shunned)


def range_strategy(state: State) -> tuple[tuple[Action, ...], Numbers]:
    """The actions, and for each a row of chances."""
    solver, node, actions, _ = _spot(state)
    return actions, solver.strategy(node)


def _spot(state: State) -> _Spot:
    root = next(
        one.state
        for one in readings_of(state)
        if one.state.board == state.board and len(one.state.live) == 2
    )
    line = state.actions[len(root.actions) :]
    tree = Tree(root, line, [SIZES])
    node = tree.node_after(line)
    solver = _solve(tree, legal_actions(state).player)
    return _Spot(solver, node, tree.points[node].actions, root.pot)


@lru_cache(maxsize=6)
def _solve(tree: Tree, player: int) -> Solver:
    root, board = read(tree.root), tree.root.board
    (rival,) = set(tree.root.live) - {player}
    by_player = {player: _own_range(tree.root, player), rival: _widened(root.ranges[rival])}
    ranges = [by_player[p] for p in tree.root.live]
    standings = [one.standing(board) for one in reversed(ranges)] if len(board) < FULL_BOARD else []
    nodes = with_habits(tree, root, rival, BALANCED, _TRUST)
    weights = [one.weights for one in ranges]
    solver = Solver(Game(ranked_board(board), nodes, len(nodes), weights, standings))
    solver.iterate(_ITERATIONS)
    return solver


def _widened(tracked: Range) -> Range:
    """Against a range with too few bluffs in it, a solver folds every bluff-catcher."""
    mean = sum(tracked.weights) / HOLDINGS
    return Range(rows.mix_rows(tracked.weights + any_two(), (1 - _ANY_TWO, _ANY_TWO * mean)))


def _own_range(state: State, player: int) -> Range:
    """The table reads the player by the policy. The player knows what was really solved."""
    readings = readings_of(state)
    own = readings[0].ranges[player]
    for reading, action in zip(readings, state.actions, strict=False):
        before = reading.state
        if before.actor != player:
            continue
        if _can_be_solved(before):
            actions, table = range_strategy(before)
            taken = nearest_among(before, action, actions)
            likelihood = rows.mix_rows(table, [float(one == taken) for one in actions])
            own = Range(rows.narrow(own.weights, likelihood, EVEN, likelihood, RANGE_FLOOR))
        else:
            own = reading.after(action).ranges[player]
    return own
