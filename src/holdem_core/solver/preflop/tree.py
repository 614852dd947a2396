"""The betting that is left before the flop, walked out by the rules."""

from array import array
from collections.abc import Sequence

from holdem_core.errors import IllegalAction
from holdem_core.kernel.preflop import TERMINAL, Layout, Node
from holdem_core.rules.action import FOLD, Action
from holdem_core.rules.betting import act, actor_of, legal_actions
from holdem_core.rules.posting import opening_state
from holdem_core.rules.pots import winnable
from holdem_core.rules.prizes import Prizes
from holdem_core.rules.sizes import SAME_SIZE, effective_all_in, size_ratio
from holdem_core.rules.state import State
from holdem_core.solver.payoffs import CHIPS
from holdem_core.solver.preflop.choices import Crowd, choices, crowd_at, is_side_line
from holdem_core.solver.preflop.realisation import pot_type
from holdem_core.solver.preflop.spot import PreflopSpot
from holdem_core.solver.preflop.terminals import Terminals
from holdem_core.solver.spot import Line


class PreflopTree:
    def __init__(self, spot: PreflopSpot) -> None:
        self.root = root = spot.state
        self._spot, self._first_pot = spot, opening_state(root.setup).pot
        self.terminals = Terminals(root, spot.payoff)
        self.layout = _no_nodes(root)
        self.chip_terminals = Terminals(root, CHIPS)
        self.chip_layout = _no_nodes(root) if isinstance(spot.payoff, Prizes) else None
        """The same tree paid in chips, where it is solved for prizes."""
        self.actions: list[tuple[Action, ...]] = []
        """Each node's choices."""
        self.trimmed: set[int] = set()
        """The decisions that may lack some of their choices."""
        self._walk()

    def node_after(self, actions: Sequence[Action], at: int = 0) -> int:
        for action in actions:
            if action not in self.actions[at]:
                raise IllegalAction(f"'{action}' is not in the tree at this point")
            at = self.layout.nodes[at].first + self.actions[at].index(action)
        return at

    def _walk(self) -> None:
        root, spot, big_blind = self.root, self._spot, self.root.setup.big_blind
        paid = [(self.layout, self.terminals)]
        paid += [(self.chip_layout, self.chip_terminals)] if self.chip_layout else []
        nothing = [0.0] * len(root.stacks)
        # Each point has what is left of the line, if it is on the line.
        points: list[tuple[State, Crowd, Line]] = [(root, crowd_at(root), spot.line)]
        left_out = 1 if spot.stops_at_fold and legal_actions(root).call else None
        for at, (state, crowd, line) in enumerate(points):
            actions: tuple[Action, ...] = ()
            if at == left_out:
                for layout, terminals in paid:
                    _add(layout, Node(TERMINAL, 0, 0), terminals.unfinished(state), nothing)
            elif state.actor is None:
                raiser = -1 if state.round.aggressor is None else state.round.aggressor
                kind = pot_type(root.setup.structure, crowd.raises)
                for layout, terminals in paid:
                    certain, claims, ratios = terminals.settle(state)
                    node = Node(TERMINAL, len(layout.claims), len(claims), 0.0, False, kind, raiser)
                    _add(layout, node, certain, ratios)
                    layout.claims.extend(claims)
            else:
                legal, player = legal_actions(state), state.actor
                actions = choices(state, legal, spot, crowd, self._first_pot)
                actions = self._with(state, actions, line[0]) if line else actions
                is_side = is_side_line(state, legal, crowd, self._first_pot)
                pot = _at_stake(state, player) / big_blind
                node = Node(player, len(points), len(actions), pot, is_side)
                for layout, _ in paid:
                    _add(layout, node, nothing, nothing)
                if crowd.trims(player):
                    self.trimmed.add(at)
                for action in actions:
                    after = act(state, action)
                    if line and line[0] == action:
                        points.append((after, crowd_at(after), line[1:]))
                    else:
                        points.append((after, crowd.after(player, action), ()))
            self.actions.append(actions)

    def _with(self, state: State, usual: tuple[Action, ...], made: Action) -> tuple[Action, ...]:
        kept = {a for a in usual if not (a.to and made.to and self._replaces(state, made, a))}
        return tuple(sorted(kept | {made}, key=lambda action: (action != FOLD, action.to)))

    def _replaces(self, state: State, made: Action, usual: Action) -> bool:
        """A player has one ordinary raise, whatever its size, and its range is solved as that."""
        is_ordinary = max(made.to, usual.to) < effective_all_in(state, actor_of(state))
        is_replaced = is_ordinary and not self._spot.keeps_usual_size
        return is_replaced or size_ratio(state, made, usual) <= SAME_SIZE


def _no_nodes(root: State) -> Layout:
    return Layout(len(root.stacks), [], [], array("f"), array("f"))


def _add(layout: Layout, node: Node, payoffs: list[float], stacks_to_pot: list[float]) -> None:
    layout.nodes.append(node)
    layout.payoffs.extend(payoffs)
    layout.stacks_to_pot.extend(stacks_to_pot)


def _at_stake(state: State, player: int) -> int:
    """The pot, without chips that the player cannot win."""
    chips = state.stacks[player]
    return state.pot if state.round.bet < chips else winnable(state, player, chips) - chips
