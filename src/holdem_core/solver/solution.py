"""A solved spot, walked from its root one action or card at a time."""

from array import array
from collections.abc import Mapping
from operator import mul
from typing import NamedTuple

from holdem_core.cards.card import Card, Cards
from holdem_core.cards.notation import HOLDINGS, HOLES, any_two
from holdem_core.errors import IllegalAction
from holdem_core.kernel.rows import Numbers, mix_rows, zeros
from holdem_core.kernel.solver import DEAL, Solver
from holdem_core.rules.action import FOLD, Action
from holdem_core.rules.state import State
from holdem_core.solver.payoffs import CHIPS, after_folding
from holdem_core.solver.spot import Line, Spot
from holdem_core.solver.tree import Tree, tree_of


class Decision(NamedTuple):
    strategy: Mapping[Action, Numbers]
    values: Mapping[Action, Numbers]


class FirstStreet(NamedTuple):
    """All that a solution says of its first street, without the solver's memory."""

    decisions: Mapping[Line, Decision]
    exploitability: float
    values_in_chips: Mapping[Line, Mapping[Action, Numbers]] | None = None


class Solution:
    """At one point of the betting. Walking on gives a new `Solution`, and leaves this one."""

    def __init__(
        self,
        spot: Spot,
        tree: Tree,
        solver: Solver,
        node: int = 0,
        line: Line = (),
        dealt: Cards = (),
    ) -> None:
        self.spot, self.line = spot, line
        self._tree, self._solver, self._node, self._dealt = tree, solver, node, dealt

    @property
    def actions(self) -> tuple[Action, ...]:
        """Folding, checking or calling, then bets from small to large. Empty after a round."""
        return self._tree.actions[self._node]

    @property
    def state(self) -> State:
        """On the first street."""
        self._require_first_street()
        return self._tree.states[self._node]

    @property
    def player(self) -> int:
        """Who is to act: 0 out of position, 1 in position."""
        if not self.actions:
            raise IllegalAction("nobody is to act")
        return self._tree.nodes[self._node].kind

    def root(self) -> "Solution":
        return Solution(self.spot, self._tree, self._solver)

    def play(self, *actions: Action) -> "Solution":
        node, line = self._tree.node_after(actions, self._node), self.line + actions
        return Solution(self.spot, self._tree, self._solver, node, line, self._dealt)

    def deal(self, card: Card) -> "Solution":
        """Only a full solve has later streets to walk. After any other, solve from `ranges`."""
        node, dealt = self._tree.nodes[self._node], (*self._dealt, card)
        if node.kind != DEAL or card in self.spot.state.board + self._dealt:
            raise IllegalAction(f"{card} cannot be dealt here")
        return Solution(self.spot, self._tree, self._solver, node.first_child, self.line, dealt)

    def strategy(self) -> dict[Action, Numbers]:
        """How often each holding takes each action."""
        table = self._solver.strategy(self._node, self._dealt)
        return {action: _row(table, at) for at, action in enumerate(self.actions)}

    def values(self) -> dict[Action, Numbers]:
        """On the first street: what each action is worth above folding, with best play after."""
        self._require_first_street()
        _, table = self._solver.evaluate(self.player, is_best_response=True)
        pot, first = self.spot.state.pot, self._tree.nodes[self._node].first_child
        # With no bet to face, nothing has gone in since the root, from which payoffs are counted.
        folding = _row(table, first) if FOLD in self.actions else zeros(HOLDINGS)
        return {
            action: mix_rows(_row(table, child) + folding, (pot, -pot))
            for child, action in enumerate(self.actions, first)
        }

    def worth(self, player: int) -> Numbers:
        """On the first street: what each holding is worth here, above giving up the pot."""
        _, table = self._solver.evaluate(player, is_best_response=True)
        root, payoff = self.spot.state, self.spot.payoff
        then, now = (after_folding(one, payoff, root.live[player]) for one in (root, self.state))
        return mix_rows(_row(table, self._node) + any_two(), (root.pot, then - now))

    def ranges(self) -> tuple[Numbers, Numbers]:
        """On the first street: the weight with which each player's holdings get here."""
        self._require_first_street()
        is_possible = list(map(set(self.spot.state.board).isdisjoint, HOLES))
        ranges = [array("d", map(mul, weights, is_possible)) for weights in self.spot.ranges]
        here = self.root()
        for action in self.line:
            ranges[here.player] = array("d", map(mul, ranges[here.player], here.strategy()[action]))
            here = here.play(action)
        return ranges[0], ranges[1]

    def game_value(self, player: int, *, is_best_response: bool = False) -> float:
        """The player's mean payoff over the whole spot."""
        mean, _ = self._solver.evaluate(player, is_best_response=is_best_response)
        return mean * self.spot.state.pot

    def exploitability(self) -> float:
        """What a best response gains, as a share of the first pot, in the mean of the two seats."""
        gains = [self.game_value(p, is_best_response=True) - self.game_value(p) for p in range(2)]
        return max(sum(gains), 0.0) / 2 / self.spot.state.pot

    def points(self) -> list["Solution"]:
        """The first street's decisions and ends, the root first."""
        points = [self.root()]
        for here in points:
            points += map(here.play, here.actions)
        return points

    def decisions(self) -> list["Solution"]:
        return [point for point in self.points() if point.actions]

    def first_street(self) -> FirstStreet:
        decisions = {one.line: Decision(one.strategy(), one.values()) for one in self.decisions()}
        return FirstStreet(decisions, self.exploitability())

    def values_in_chips(self) -> dict[Line, dict[Action, Numbers]]:
        """For each decision of the first street, against the same strategy of the other player."""
        self._solver.take_payoffs(tree_of(self.spot._replace(payoff=CHIPS)).nodes)
        values = {here.line: here.values() for here in self.decisions()}
        self._solver.take_payoffs(self._tree.nodes)
        return values

    def _require_first_street(self) -> None:
        if self._dealt:
            raise IllegalAction("this is known on the first street only")


def _row(table: Numbers, at: int) -> Numbers:
    return table[at * HOLDINGS : (at + 1) * HOLDINGS]
