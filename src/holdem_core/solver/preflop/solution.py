"""A solved preflop spot, walked from its root one action at a time."""

from array import array
from collections.abc import Mapping
from itertools import repeat
from operator import mul

from holdem_core.cards.classes import CLASSES
from holdem_core.kernel.preflop import Results
from holdem_core.kernel.rows import Numbers
from holdem_core.rules.action import FOLD, Action
from holdem_core.rules.betting import act, actor_of
from holdem_core.rules.state import State
from holdem_core.solver.preflop.tree import PreflopTree


class PreflopSolution:
    """At one point of the betting. Walking on gives a new solution, and leaves this one."""

    def __init__(
        self,
        tree: PreflopTree,
        results: Results,
        state: State,
        ranges: Mapping[int, Numbers],
        node: int = 0,
    ) -> None:
        self._tree, self._results, self._node = tree, results, node
        self.state = state
        self.ranges = ranges
        """By player: how often each class gets here."""

    @property
    def root(self) -> State:
        return self._tree.root

    @property
    def player(self) -> int:
        return actor_of(self.state)

    @property
    def actions(self) -> tuple[Action, ...]:
        """Folding, checking or calling, then raises from small to large. Empty at the end."""
        return self._tree.actions[self._node]

    @property
    def is_trimmed(self) -> bool:
        """Whether choices may be missing. A solve that starts here has them all."""
        return self._node in self._tree.trimmed

    def play(self, *actions: Action) -> "PreflopSolution":
        now = self
        for action in actions:
            node, player = self._tree.node_after([action], now._node), now.player
            narrowed = array("d", map(mul, now.ranges[player], now.strategy()[action]))
            ranges = {**now.ranges, player: narrowed}
            now = PreflopSolution(self._tree, self._results, act(now.state, action), ranges, node)
        return now

    def strategy(self) -> dict[Action, Numbers]:
        """How often each class takes each action."""
        if len(self.actions) == 1:
            return {self.actions[0]: array("d", [1.0]) * CLASSES}
        return self._by_action(self._results.strategy)

    def values(self) -> dict[Action, Numbers]:
        """What each action is worth to each class above folding, with the best play after it."""
        if len(self.actions) < 2:
            return {}
        rows, unit = self._by_action(self._results.values), self._tree.terminals.unit
        folding = rows.get(FOLD) or repeat(self._tree.terminals.unfinished(self.state)[self.player])
        return {
            action: array("d", [unit * (x - fold) for x, fold in zip(row, folding, strict=False)])
            for action, row in rows.items()
        }

    def exploitability(self) -> float:
        """The most that one player gains by a best response, as a share of the root's pot."""
        root = self._tree.root
        return max(self._results.gains) * root.setup.big_blind / root.pot

    def _by_action(self, table: Numbers) -> dict[Action, Numbers]:
        rows = enumerate(self.actions, self._results.first_rows[self._node])
        return {a: array("d", table[row * CLASSES : (row + 1) * CLASSES]) for row, a in rows}
