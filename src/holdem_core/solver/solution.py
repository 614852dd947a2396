"""A solved spot, walked from its root one action or card at a time."""

from holdem_core.cards.card import Card
from holdem_core.cards.notation import HOLDINGS
from holdem_core.errors import IllegalAction
from holdem_core.kernel.rows import Numbers, mix_rows
from holdem_core.kernel.solver import DEAL, Solver
from holdem_core.rules.action import Action
from holdem_core.rules.state import State
from holdem_core.solver.tree import Tree


class Solution:
    """At one point of the betting. Walking on gives a new `Solution`, and leaves this one."""

    def __init__(self, tree: Tree, solver: Solver, node: int = 0, river: int = 0) -> None:
        self._tree, self._solver, self._node, self._river = tree, solver, node, river

    @property
    def root(self) -> State:
        return self._tree.root

    @property
    def actions(self) -> tuple[Action, ...]:
        """Folding, checking or calling, then bets from small to large. Empty after a round."""
        return self._tree.points[self._node].actions

    def play(self, *actions: Action) -> "Solution":
        node = self._tree.node_after(actions, self._node)
        return Solution(self._tree, self._solver, node, self._river)

    def deal(self, card: Card) -> "Solution":
        node = self._tree.nodes[self._node]
        if node.kind != DEAL or card in self.root.board:
            raise IllegalAction(f"{card} cannot be dealt here")
        return Solution(self._tree, self._solver, node.first_child, card)

    def strategy(self) -> dict[Action, Numbers]:
        """How often each holding takes each action."""
        return self._by_action(self._solver.strategy(self._node, self._river), 1)

    def values(self) -> dict[Action, Numbers]:
        """On the first street: the chips that each holding wins, counted from the root."""
        return self._by_action(self._solver.values(self._node), self.root.pot)

    def exploitability(self) -> float:
        """What a best response gains in the whole spot, as a share of its first pot."""
        return self._solver.exploitability()

    def _by_action(self, table: Numbers, unit: float) -> dict[Action, Numbers]:
        return {
            action: mix_rows(table[at * HOLDINGS : (at + 1) * HOLDINGS], [unit])
            for at, action in enumerate(self.actions)
        }
