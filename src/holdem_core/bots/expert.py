"""How an expert plays a pot with two players left: it solves the street.

The solve starts where the street did, so that the opponent's bets on it are met as part of a whole
strategy. The opponent is locked to the policy for part of the time, and does their worst for the
rest. So the expert gains from ordinary play's faults without staking everything on them.
"""

from functools import lru_cache

from holdem_core.cards.notation import HOLDINGS, any_two
from holdem_core.kernel import rows
from holdem_core.kernel.rows import Numbers
from holdem_core.rules.action import Action
from holdem_core.rules.betting import actor_of
from holdem_core.rules.sizes import nearest_action
from holdem_core.rules.state import FULL_BOARD, STREETS, State
from holdem_core.solver.methods import quick_method
from holdem_core.solver.solution import Solution
from holdem_core.solver.solve import Solve
from holdem_core.solver.spot import Spot
from holdem_core.solver.tree import Tree
from holdem_core.strategy.locks import policy_among, policy_locks
from holdem_core.strategy.reading import Reading, readings_of
from holdem_core.strategy.styles import EVEN, Traits

_FIRST_STREET = STREETS.index("turn")
# Keeps the best action in play for a holding that the solver never brings to this point.
_LEAST_WEIGHT_OF_BEST = 1e-6


def is_solved(state: State, traits: Traits) -> bool:
    return traits.solves and _can_be_solved(state)


def _can_be_solved(state: State) -> bool:
    return len(state.live) == 2 and state.street >= _FIRST_STREET


def solved_chances(reading: Reading, traits: Traits, holding: int) -> dict[Action, float]:
    """One holding's strategy. The style is mixed in where it matters, at a bounded cost."""
    solution, tuned = solution_at(reading), reading.model.parameters.expert
    solved, values, styled, plain = (
        [row[holding] for row in table.values()]
        for table in (
            solution.strategy(),
            solution.values(),
            policy_among(reading, reading.policy.choices(traits), solution.actions),
            policy_among(reading, reading.policy.choices(reading.model.balanced), solution.actions),
        )
    )
    style_weight = min(_disagreement(solved, styled, plain), tuned.most_style_weight)
    weights = {}
    for at, action in enumerate(solution.actions):
        loss = (max(values) - values[at]) / reading.state.pot
        own = solved[at] if loss <= tuned.most_loss else 0.0
        by_style = styled[at] if loss <= tuned.most_loss_to_style else 0.0
        weights[action] = (1 - style_weight) * own + style_weight * by_style
        if values[at] == max(values):
            weights[action] = max(weights[action], _LEAST_WEIGHT_OF_BEST)
    return weights


def _disagreement(solved: list[float], styled: list[float], plain: list[float]) -> float:
    """How far a style is from the balanced policy, or how much of the solver's play it shuns."""
    shares = list(zip(solved, styled, plain, strict=True))
    distance = sum([abs(own - usual) for _, own, usual in shares])
    shunned = sum([chance * (1 - own / usual) for chance, own, usual in shares if own < usual])
    return max(distance, shunned)


def solution_at(reading: Reading) -> Solution:
    """The street as the player to act solves it, walked to their turn."""
    state, tuned = reading.state, reading.model.parameters.expert
    root = next(
        one
        for one in readings_of(reading.model, state, reading.reads)
        if one.state.board == state.board and len(one.state.live) == 2
    )
    line = state.actions[len(root.state.actions) :]
    sizes = (tuned.sizes, *[tuned.river_sizes] * (FULL_BOARD - len(state.board)))
    return _solve(root, Tree(root.state, sizes, line), actor_of(state)).play(*line)


@lru_cache(maxsize=4)
def _solve(root: Reading, tree: Tree, player: int) -> Solution:
    tuned = root.model.parameters.expert
    (rival,) = set(root.state.live) - {player}
    own, other = _own_range(root, player), _widened(root.ranges[rival].weights, tuned.any_two)
    locks = policy_locks(tree, root, rival, root.reads[rival], tuned.lock_probability)
    ranges = (own, other) if player < rival else (other, own)
    spot = Spot(root.state, ranges, tree.sizes, tree.line, locks)
    return Solve(spot, quick_method(spot)).finish()


def _widened(weights: Numbers, share: float) -> Numbers:
    """Against a range with too few bluffs in it, a solver folds every bluff-catcher."""
    return rows.mix_rows(weights + any_two(), (1 - share, share * sum(weights) / HOLDINGS))


def _own_range(root: Reading, player: int) -> Numbers:
    """The table reads the player by the policy. The player knows what was really solved."""
    readings = readings_of(root.model, root.state, root.reads)
    own, floor = readings[0].ranges[player].weights, root.model.parameters.narrowing.floor
    for reading, action in zip(readings, root.state.actions, strict=False):
        if reading.state.actor != player:
            continue
        if _can_be_solved(reading.state):
            solution = solution_at(reading)
            likelihood = solution.strategy()[
                nearest_action(reading.state, action, solution.actions)
            ]
            own = rows.narrow(own, likelihood, EVEN, likelihood, floor)
        else:
            own = reading.after(action).ranges[player].weights
    return own
