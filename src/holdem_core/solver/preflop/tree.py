"""The betting that is left before the flop, walked out by the rules."""

from array import array
from collections.abc import Sequence

from holdem_core.errors import IllegalAction
from holdem_core.kernel.preflop import TERMINAL, Layout, Node
from holdem_core.rules.action import FOLD, Action
from holdem_core.rules.betting import act, actor_of, legal_actions
from holdem_core.rules.posting import opening_state
from holdem_core.rules.pots import winnable
from holdem_core.rules.sizes import SAME_SIZE, effective_all_in, size_ratio
from holdem_core.rules.state import State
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
        self.layout = Layout(len(root.stacks), [], [], array("f"), array("f"))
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
        root, spot, terminals = self.root, self._spot, self.terminals
        players, nodes, claims, payoffs, stacks_to_pot = self.layout
        nothing, big_blind = [0.0] * players, root.setup.big_blind
        # Each point has what is left of the line, if it is on the line.
        points: list[tuple[State, Crowd, Line]] = [(root, crowd_at(root), spot.line)]
        left_out = 1 if spot.stops_at_fold and legal_actions(root).call else None
        for at, (state, crowd, line) in enumerate(points):
            actions: tuple[Action, ...] = ()
            certain, ratios = nothing, nothing
            if at == left_out:
                nodes.append(Node(TERMINAL, 0, 0))
                certain = terminals.unfinished(state)
            elif state.actor is None:
                certain, more, ratios = terminals.settle(state)
                raiser = -1 if state.round.aggressor is None else state.round.aggressor
                kind = pot_type(root.setup.structure, crowd.raises)
                nodes.append(Node(TERMINAL, len(claims), len(more), 0.0, False, kind, raiser))
                claims += more
            else:
                legal, player = legal_actions(state), state.actor
                actions = choices(state, legal, spot.sizes, crowd, self._first_pot)
                actions = self._with(state, actions, line[0]) if line else actions
                is_side = is_side_line(state, legal, crowd, self._first_pot)
                pot = _at_stake(state, player) / big_blind
                nodes.append(Node(player, len(points), len(actions), pot, is_side))
                if crowd.trims(player):
                    self.trimmed.add(at)
                for action in actions:
                    after = act(state, action)
                    if line and line[0] == action:
                        points.append((after, crowd_at(after), line[1:]))
                    else:
                        points.append((after, crowd.after(player, action), ()))
            self.actions.append(actions)
            payoffs.extend(certain)
            stacks_to_pot.extend(ratios)

    def _with(self, state: State, usual: tuple[Action, ...], made: Action) -> tuple[Action, ...]:
        kept = {a for a in usual if not (a.to and made.to and self._replaces(state, made, a))}
        return tuple(sorted(kept | {made}, key=lambda action: (action != FOLD, action.to)))

    def _replaces(self, state: State, made: Action, usual: Action) -> bool:
        """A player has one ordinary raise, whatever its size, and its range is solved as that."""
        is_ordinary = max(made.to, usual.to) < effective_all_in(state, actor_of(state))
        is_replaced = is_ordinary and not self._spot.keeps_usual_size
        return is_replaced or size_ratio(state, made, usual) <= SAME_SIZE


def _at_stake(state: State, player: int) -> int:
    """The pot, without chips that the player cannot win."""
    chips = state.stacks[player]
    return state.pot if state.round.bet < chips else winnable(state, player, chips) - chips
