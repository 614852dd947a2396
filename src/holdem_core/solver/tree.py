"""The betting that is left between two players, walked out by the rules."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from holdem_core.cards.card import DECK
from holdem_core.kernel.solver import DEAL, END, Node
from holdem_core.rules.action import CALL, FOLD, Action
from holdem_core.rules.betting import act, legal_actions
from holdem_core.rules.pots import pots_of
from holdem_core.rules.state import FULL_BOARD, State
from holdem_core.rules.streets import collect, open_street
from holdem_core.strategy.postflop_features import chips_behind
from holdem_core.strategy.sizing import SAME_SIZE, postflop_sizes, size_ratio

Sizes = tuple[tuple[float, ...], ...]
"""Shares of the pot for a street's first bet, its first raise, and so on. No more are allowed."""

# What the very best hand wins from the next best on each street to come, in pots.
_LATER_POTS = 1.3


class Point(NamedTuple):
    state: State
    raises: int
    """On this street, since the root."""
    actions: tuple[Action, ...] = ()
    """The choices, in the order of the node's children."""


class Tree:
    """From `root`, with every action of `line` in it exactly, and sizes by street from `sizes`.

    With sizes for one street only, the streets after it are left to an estimate.
    """

    def __init__(self, root: State, line: Sequence[Action], sizes: Sequence[Sizes]) -> None:
        self.root, self._line = root, (*root.actions, *line)
        self.nodes: list[Node] = []
        self.points: list[Point] = []
        self._walk_street(root, sizes[0], is_last=len(sizes) == 1)
        self.street_count = len(self.nodes)
        # No card changes what is legal, so any will do.
        river = next(card for card in DECK if card not in root.board)
        for at in range(self.street_count):
            if self.nodes[at].kind == DEAL:
                first = len(self.nodes)
                state = open_street(collect(self.points[at].state), (*root.board, river))
                self._walk_street(state, sizes[1], is_last=True)
                self.nodes[at] = Node(DEAL, first, len(self.nodes) - first)

    def __eq__(self, other: object) -> bool:
        """A line that keeps to the usual sizes leaves the same tree, and so the same solve."""
        return isinstance(other, Tree) and (self.root, self.nodes) == (other.root, other.nodes)

    def __hash__(self) -> int:
        return hash(self.root)

    def node_after(self, actions: Sequence[Action]) -> int:
        at = 0
        for action in actions:
            at = self.nodes[at].first_child + self.points[at].actions.index(action)
        return at

    def _walk_street(self, start: State, sizes: Sizes, *, is_last: bool) -> None:
        points = self.points
        points.append(Point(start, 0))
        while (at := len(self.nodes)) < len(points):
            state, raises, _ = points[at]
            if state.actor is None:
                goes_on = len(state.live) > 1 and not is_last
                self.nodes.append(Node(DEAL) if goes_on else self._end(state))
                continue
            actions = self._choices(state, raises, sizes)
            points[at] = Point(state, raises, actions)
            self.nodes.append(Node(self.root.live.index(state.actor), len(points), len(actions)))
            points += [Point(act(state, a), raises + (a.kind == "cbr")) for a in actions]

    def _choices(self, state: State, raises: int, sizes: Sizes) -> tuple[Action, ...]:
        legal, done = legal_actions(state), len(state.actions)
        is_on_the_line = self._line[:done] == state.actions and state.board == self.root.board
        if state.setup.structure == "fixed-limit" and len(sizes) > 1:
            sizes = (*sizes, sizes[-1])  # with only one size, there is room for another raise
        # However long a war of raises has been, it may go on once more.
        level = min(raises, len(sizes) - 1) if is_on_the_line else raises
        shares = sizes[level] if level < len(sizes) else ()
        offers = {Action("cbr", to) for to in postflop_sizes(state, legal, shares) if to}
        if is_on_the_line and done < len(self._line) and (made := self._line[done]).to:
            offers = {bet for bet in offers if size_ratio(state, bet, made) > SAME_SIZE} | {made}
        bets = sorted(offers, key=lambda bet: bet.to)
        return (FOLD, CALL, *bets) if legal.call else (CALL, *bets)

    def _end(self, state: State) -> Node:
        root, state = self.root, collect(state)
        takings = [state.stacks[player] - root.stacks[player] for player in root.live]
        contested = 0
        for amount, players in pots_of(state):
            if len(players) > 1:
                contested += amount
            else:
                takings[root.live.index(players[0])] += amount
        later = 0.0
        if contested and len(state.board) < FULL_BOARD:
            # Ranges are stronger in a larger pot than at the root, where strength was judged.
            later = _LATER_POTS * (FULL_BOARD - len(state.board)) * sqrt(contested * root.pot)
            later = min(later, chips_behind(state, state.live[0], 0))
        first, last = (chips / root.pot for chips in takings)
        return Node(END, 0, 0, (first, last), contested / root.pot, later / root.pot)
