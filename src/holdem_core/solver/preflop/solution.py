"""A solved preflop spot, walked from its root one action at a time."""

from array import array
from collections.abc import Mapping
from itertools import repeat
from math import exp
from operator import mul

from holdem_core.cards.classes import CLASS_HOLDINGS, CLASSES
from holdem_core.kernel.preflop import Results
from holdem_core.kernel.rows import Numbers
from holdem_core.rules.action import CALL, FOLD, Action
from holdem_core.rules.betting import act, actor_of
from holdem_core.rules.state import State
from holdem_core.solver.preflop.terminals import Terminals
from holdem_core.solver.preflop.tree import PreflopTree

# Solved play may overlimp with 0.03% of hands, all of them middle pairs. Whoever does it has more.
_NARROWEST_CALL = 0.06
# A share of the pot: for each such loss by calling, a hand is e times less likely to be added.
_LOOSE_CALL_TEMPERATURE = 0.1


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
            chances = now._calling_chances() if action == CALL else now.strategy()[action]
            narrowed = array("d", map(mul, now.ranges[player], chances))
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
        return self._above_folding(self._results.values, self._tree.terminals)

    def values_in_chips(self) -> dict[Action, Numbers]:
        """Against the same strategies of the others, whatever they were solved for."""
        table = self._results.values_in_chips
        return self._above_folding(table, self._tree.chip_terminals) if table else self.values()

    def exploitability(self) -> float:
        """The most that one player gains by a best response, as a share of the root's pot."""
        gains: list[float] = list(map(mul, self._results.gains, self._tree.terminals.units))
        return max(gains) / self._tree.root.pot

    def _above_folding(self, table: Numbers, terminals: Terminals) -> dict[Action, Numbers]:
        if len(self.actions) < 2:
            return {}
        rows, unit = self._by_action(table), terminals.units[self.player]
        folding = rows.get(FOLD) or repeat(terminals.unfinished(self.state)[self.player])
        return {
            action: array("d", [unit * (x - fold) for x, fold in zip(row, folding, strict=False)])
            for action, row in rows.items()
        }

    def _calling_chances(self) -> Numbers:
        """A call that is rarely right is widened with the hands that lose least by it."""
        solved, held = self.strategy()[CALL], [*map(mul, self.ranges[self.player], CLASS_HOLDINGS)]
        missing = _NARROWEST_CALL * sum(held) - sum(map(mul, held, solved))
        if missing <= 0:
            return solved
        values = self._by_action(self._results.values)
        temperature = _LOOSE_CALL_TEMPERATURE * self._tree.layout.nodes[self._node].pot
        loose = [
            (1 - chance) * exp((value - best) / temperature)
            for chance, value, best in zip(
                solved, values[CALL], map(max, *values.values()), strict=True
            )
        ]
        scale = missing / max(sum(map(mul, held, loose)), missing)
        return array("d", [a + scale * b for a, b in zip(solved, loose, strict=True)])

    def _by_action(self, table: Numbers) -> dict[Action, Numbers]:
        rows = enumerate(self.actions, self._results.first_rows[self._node])
        return {a: array("d", table[row * CLASSES : (row + 1) * CLASSES]) for row, a in rows}
