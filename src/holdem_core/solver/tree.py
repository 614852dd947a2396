"""The betting that is left between two players, walked out by the rules."""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from holdem_core.cards.card import DECK
from holdem_core.errors import IllegalAction
from holdem_core.kernel.solver import DEAL, TERMINAL, Node
from holdem_core.rules.action import CALL, FOLD, Action
from holdem_core.rules.betting import act, legal_actions
from holdem_core.rules.pots import pots_of
from holdem_core.rules.sizes import SAME_SIZE, chips_behind, pot_share_sizes, size_ratio
from holdem_core.rules.state import State
from holdem_core.rules.streets import collect, open_street
from holdem_core.solver.spot import Line, Sizes, Spot, StreetSizes


class Point(NamedTuple):
    state: State
    raises: int
    """On this street, since the root."""
    actions: tuple[Action, ...] = ()
    """The choices, in the order of the node's children."""


def tree_of(spot: Spot) -> "Tree":
    return _tree(spot.state, spot.sizes, spot.line)


class Tree:
    """From `root`, with every action of `line` in it exactly."""

    def __init__(self, root: State, sizes: Sizes, line: Line = ()) -> None:
        self.root, self.sizes, self.line = root, sizes, line
        self._line = (*root.actions, *line)
        self.nodes: list[Node] = []
        self.points: list[Point] = []
        self._walk_street(root, sizes.streets[0], is_last=len(sizes.streets) == 1)
        self.street_count = len(self.nodes)
        # No card changes what is legal, so any will do.
        river = next(card for card in DECK if card not in root.board)
        for at in range(self.street_count):
            if self.nodes[at].kind == DEAL:
                first = len(self.nodes)
                state = open_street(collect(self.points[at].state), (*root.board, river))
                self._walk_street(state, sizes.streets[1], is_last=True)
                self.nodes[at] = Node(DEAL, first, len(self.nodes) - first)

    def __eq__(self, other: object) -> bool:
        """A line that keeps to the usual sizes leaves the same tree, and so the same solve."""
        return isinstance(other, Tree) and (self.root, self.nodes) == (other.root, other.nodes)

    def __hash__(self) -> int:
        return hash(self.root)

    def node_after(self, actions: Sequence[Action], at: int = 0) -> int:
        for action in actions:
            if action not in self.points[at].actions:
                raise IllegalAction(f"'{action}' is not in the tree at this point")
            at = self.nodes[at].first_child + self.points[at].actions.index(action)
        return at

    def state_after(self, line: Line) -> State:
        return self.points[self.node_after(line)].state

    def actions_after(self, line: Line) -> tuple[Action, ...]:
        return self.points[self.node_after(line)].actions

    def _walk_street(self, start: State, sizes: StreetSizes, *, is_last: bool) -> None:
        points = self.points
        points.append(Point(start, 0))
        while (at := len(self.nodes)) < len(points):
            state, raises, _ = points[at]
            if state.actor is None:
                goes_on = len(state.live) > 1 and not is_last
                self.nodes.append(Node(DEAL) if goes_on else self._terminal(state))
                continue
            actions = self._choices(state, raises, sizes)
            points[at] = Point(state, raises, actions)
            self.nodes.append(Node(self.root.live.index(state.actor), len(points), len(actions)))
            points += [Point(act(state, a), raises + (a.kind == "cbr")) for a in actions]

    def _choices(self, state: State, raises: int, sizes: StreetSizes) -> tuple[Action, ...]:
        legal, done = legal_actions(state), len(state.actions)
        is_on_the_line = self._line[:done] == state.actions and state.board == self.root.board
        if state.setup.structure == "fixed-limit" and len(sizes) > 1:
            sizes = (*sizes, sizes[-1])  # with only one size, there is room for another raise
        # However long a war of raises has been, it may go on once more.
        level = min(raises, len(sizes) - 1) if is_on_the_line else raises
        shares = sizes[level] if level < len(sizes) else ()
        amounts = pot_share_sizes(state, legal, shares, self.sizes.committed)
        offers = {Action("cbr", to) for to in amounts if to}
        if is_on_the_line and done < len(self._line) and (made := self._line[done]).to:
            offers = {bet for bet in offers if size_ratio(state, bet, made) > SAME_SIZE} | {made}
        bets = sorted(offers, key=lambda bet: bet.to)
        return (FOLD, CALL, *bets) if legal.call else (CALL, *bets)

    def _terminal(self, state: State) -> Node:
        root, state = self.root, collect(state)
        payoffs = [state.stacks[player] - root.stacks[player] for player in root.live]
        contested = 0
        for amount, players in pots_of(state):
            if len(players) > 1:
                contested += amount
            else:
                payoffs[root.live.index(players[0])] += amount
        later = 0.0
        if contested and (estimate := self.sizes.river_estimate):
            # Ranges are stronger in a larger pot than at the root, where strength was judged.
            later = estimate.later_pots * sqrt(contested * root.pot)
            later = min(later, chips_behind(state, state.live[0], 0, estimate.limit_bets))
        first, last = (chips / root.pot for chips in payoffs)
        return Node(TERMINAL, 0, 0, (first, last), contested / root.pot, later / root.pot)


_tree = lru_cache(maxsize=2)(Tree)
