"""Holds one player of a solve, for part of the time, to what the policy says that they do."""

from holdem_core.kernel import rows
from holdem_core.kernel.rows import Numbers
from holdem_core.kernel.solver import Node
from holdem_core.rules.action import CALL, Action
from holdem_core.rules.state import State
from holdem_core.solver.tree import Tree
from holdem_core.strategy.reading import Reading
from holdem_core.strategy.sizing import size_ratio
from holdem_core.strategy.styles import Traits

# Habits cover a bet and the answer to it. Spots beyond a raise are too rare to know them.
_MOST_RAISES = 1


def with_habits(tree: Tree, root: Reading, player: int, traits: Traits, trust: float) -> list[Node]:
    nodes, readings = list(tree.nodes), [(0, root)]
    for at, reading in readings:
        node, actions = nodes[at], tree.points[at].actions
        if reading.state.actor == player:
            nodes[at] = node._replace(trust=trust, habits=policy_among(reading, traits, actions))
        for child, action in enumerate(actions, node.first_child):
            state, raises, _ = tree.points[child]
            if state.actor is not None and raises <= _MOST_RAISES - (state.actor != player):
                readings.append((child, reading.after(action)))
    return nodes


def policy_among(reading: Reading, traits: Traits, actions: tuple[Action, ...]) -> Numbers:
    """A row of the policy's chances for each action.

    Each of the policy's sizes goes to the nearest bet. A bet that is left with none, such as a huge
    one, takes a share of the size nearest to it.
    """
    state, menu = reading.state, reading.policy.menu
    offers = tuple([offer for offer in menu if offer])
    heirs = {offer: [nearest_among(state, offer, actions)] for offer in offers}
    for action in actions:
        if not any(action in some for some in heirs.values()):
            heirs[nearest_among(state, action, offers)].append(action)
    table, choices = rows.zeros(0), reading.policy.choices(traits)
    for action in actions:
        shares = [heirs[one].count(action) / len(heirs[one]) if one else 0.0 for one in menu]
        table += rows.mix_rows(choices, shares)
    return table


def nearest_among(state: State, action: Action, actions: tuple[Action, ...]) -> Action:
    if not action.to:
        return action
    bets = [one for one in actions if one.to]
    return min(bets, key=lambda bet: size_ratio(state, bet, action), default=CALL)
