"""Node locks that hold one player of a solve to the policy: a restricted Nash response."""

from array import array
from collections.abc import Container

from holdem_core.cards.classes import class_row
from holdem_core.cards.notation import HOLDINGS
from holdem_core.kernel import rows
from holdem_core.kernel.rows import Numbers
from holdem_core.rules.action import FOLD, Action
from holdem_core.rules.betting import actor_of
from holdem_core.rules.sizes import nearest_action
from holdem_core.solver.preflop.tree import PreflopTree
from holdem_core.solver.spot import Line, Lock
from holdem_core.solver.tree import Tree
from holdem_core.strategy.reading import Reading
from holdem_core.strategy.styles import Traits

# Locks cover a bet and the answer to it. Spots beyond a raise are too rare to know them.
_MOST_RAISES = 1
_LEAST = 1e-9


def policy_locks(
    tree: Tree, root: Reading, player: int, traits: Traits, probability: float
) -> dict[Line, Lock]:
    locks: dict[Line, Lock] = {}
    readings: list[tuple[Line, Reading]] = [((), root)]
    for line, reading in readings:
        actions = tree.actions_after(line)
        if reading.state.actor == player:
            locks[line] = Lock(
                probability, policy_among(reading, reading.policy.choices(traits), actions)
            )
        for action in actions:
            longer = (*line, action)
            actor, raises = tree.state_after(longer).actor, sum(1 for one in longer if one.to)
            if actor is not None and raises <= _MOST_RAISES - (actor != player):
                readings.append((longer, reading.after(action)))
    return locks


def trembles(tree: Tree, players: Container[int], probability: float) -> dict[Line, Lock]:
    """These players act at random so often, so that even the oddest bet has bluffs to answer."""
    locks: dict[Line, Lock] = {}
    lines: list[Line] = [()]
    for line in lines:
        actions = tree.actions_after(line)
        if tree.state_after(line).actor in players:
            even = array("d", [1 / len(actions)]) * HOLDINGS
            locks[line] = Lock(probability, dict.fromkeys(actions, even))
        lines += [(*line, action) for action in actions]
    return locks


def either(one: Lock, other: Lock) -> Lock:
    """Follows each as often as it would be followed alone."""
    total = one.probability + other.probability
    shares = (one.probability / total, other.probability / total)
    mixed = {a: rows.mix_rows(row + other.strategy[a], shares) for a, row in one.strategy.items()}
    return Lock(total, mixed)


def preflop_locks(
    tree: PreflopTree, root: Reading, players: Container[int], probability: float
) -> dict[Line, Lock]:
    """These players' answers to each raise or call of the first player, while nobody else joins."""
    locks: dict[Line, Lock] = {}
    first = actor_of(root.state)
    points: list[tuple[Line, Reading, int | None]] = [((), root, None)]
    for line, reading, rival in points:
        actions, player = tree.actions[tree.node_after(line)], reading.state.actor
        is_answering = player is not None and player != first and rival in (None, player)
        if is_answering and player in players and len(actions) > 1:
            locks[line] = Lock(
                probability, _by_class(reading, root.reads[actor_of(reading.state)], actions)
            )
        if player == first:
            followed = [a for a in actions if a.to or (a != FOLD and not line)]
        else:
            followed = [a for a in actions if a == FOLD or (a.to and is_answering)]
        for action in followed:
            raiser = player if action.to and is_answering else rival
            points.append(((*line, action), reading.after(action), raiser))
    return locks


def _by_class(
    reading: Reading, traits: Traits, actions: tuple[Action, ...]
) -> dict[Action, Numbers]:
    """Where the tree lacks one of the policy's actions, the others share its chance."""
    chances = [
        class_row(row)
        for row in policy_among(reading, reading.policy.choices(traits), actions).values()
    ]
    totals = [sum(column) + _LEAST * len(actions) for column in zip(*chances, strict=True)]
    return {
        action: array("d", [(x + _LEAST) / total for x, total in zip(row, totals, strict=True)])
        for action, row in zip(actions, chances, strict=True)
    }


def policy_among(
    reading: Reading, choices: Numbers, actions: tuple[Action, ...]
) -> dict[Action, Numbers]:
    """From the policy's row for each slot, a row for each of these actions.

    Each of the policy's sizes goes to the nearest bet. A bet that is left with none, such as a huge
    one, takes a share of the size nearest to it.
    """
    state, menu = reading.state, reading.policy.menu
    offers = [offer for offer in menu if offer]
    played_as = {offer: [nearest_action(state, offer, actions)] for offer in offers}
    for action in actions:
        if not any(action in some for some in played_as.values()):
            played_as[nearest_action(state, action, offers)].append(action)
    return {
        action: rows.mix_rows(
            choices,
            [played_as[one].count(action) / len(played_as[one]) if one else 0.0 for one in menu],
        )
        for action in actions
    }
