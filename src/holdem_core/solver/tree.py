"""The betting that is left between two players, walked out by the rules."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from holdem_core.cards.card import DECK
from holdem_core.errors import IllegalAction, InvalidInput
from holdem_core.kernel.solver import DEAL, MOST_CHOICES, TERMINAL, Node, Outcomes
from holdem_core.rules.action import CALL, FOLD, Action
from holdem_core.rules.betting import act, legal_actions
from holdem_core.rules.pots import pots_of
from holdem_core.rules.sizes import SAME_SIZE, pot_share_bet, size_ratio
from holdem_core.rules.state import FULL_BOARD, State
from holdem_core.rules.streets import collect, open_street
from holdem_core.solver.payoffs import CHIPS, Payoff, after_folding
from holdem_core.solver.spot import Line, Sizes, Spot, StreetSizes

MOST_NODES = 30_000
# Heads-up, fixed-limit has no cap of its own.
_MOST_LIMIT_BETS = 4


class _Street(NamedTuple):
    """One round of betting. Children are numbered from its own root."""

    nodes: list[Node]
    states: list[State]
    actions: list[tuple[Action, ...]]


def tree_of(spot: Spot) -> "Tree":
    return _tree(spot.state, spot.sizes, spot.line, spot.payoff)


class Tree:
    """From `root`, with every action of `line` in it exactly."""

    def __init__(self, root: State, sizes: Sizes, line: Line = (), payoff: Payoff = CHIPS) -> None:
        if len(root.live) != 2 or root.actor is None or not root.board:
            raise InvalidInput("only two players, with one to act after the flop, can be solved")
        if len(sizes) != FULL_BOARD + 1 - len(root.board):
            raise InvalidInput("there must be sizes for each street that is left")
        self.root, self.sizes, self.line, self._payoff = root, sizes, line, payoff
        self._at_root = [after_folding(root, payoff, player) for player in root.live]
        self.nodes: list[Node] = []
        self.actions: list[tuple[Action, ...]] = []
        """For each node, its choices in the order of its children."""
        first = self._walk(root)
        self.states, self.street_count = first.states, len(first.nodes)
        self._lay_out(first)

    def __eq__(self, other: object) -> bool:
        """A line that keeps to the usual sizes leaves the same tree, and so the same solve.

        Two bets that both cover the opponent lead to the same nodes, under different names.
        """
        return (
            isinstance(other, Tree)
            and (self.root, self.nodes) == (other.root, other.nodes)
            and self.actions[: self.street_count] == other.actions[: self.street_count]
        )

    def __hash__(self) -> int:
        return hash(self.root)

    def node_after(self, actions: Sequence[Action], at: int = 0) -> int:
        for action in actions:
            if action not in self.actions[at]:
                choices = ", ".join(map(str, self.actions[at])) or "nothing"
                raise IllegalAction(f"'{action}' is not in the tree here, which has {choices}")
            at = self.nodes[at].first_child + self.actions[at].index(action)
        return at

    def state_after(self, line: Line) -> State:
        return self.states[self.node_after(line)]

    def actions_after(self, line: Line) -> tuple[Action, ...]:
        return self.actions[self.node_after(line)]

    def _lay_out(self, first: _Street) -> None:
        """Lines that put in the same chips lead to the same betting, which is walked once."""
        walked: dict[tuple[int, tuple[int, ...]], _Street] = {}
        streets, end = [first], len(first.nodes)
        for street in streets:
            start = len(self.nodes)
            self.actions += street.actions
            for node, state in zip(street.nodes, street.states, strict=True):
                kind, first_child, children, payoffs, _, _ = node
                if kind == DEAL:
                    key = len(state.board), collect(state).stacks
                    if key not in walked:
                        walked[key] = self._walk(_next_street(state))
                    streets.append(walked[key])
                    first_child, children = end - start, len(walked[key].nodes)
                    end += children
                    _require_few(end)
                self.nodes.append(Node(kind, start + first_child, children, payoffs))

    def _walk(self, start: State) -> _Street:
        street, raises = _Street([], [start], []), [0]
        sizes = self.sizes[len(start.board) - len(self.root.board)]
        for state, raised in zip(street.states, raises, strict=True):
            actions = () if state.actor is None else self._choices(state, raised, sizes)
            if state.actor is None:
                goes_on = len(state.live) > 1 and len(state.board) < FULL_BOARD
                node = Node(DEAL if goes_on else TERMINAL, payoffs=self._showdown(state))
            else:
                node = Node(self.root.live.index(state.actor), len(raises), len(actions))
            street.nodes.append(node)
            street.actions.append(actions)
            street.states.extend([act(state, action) for action in actions])
            raises += [raised + (action.kind == "cbr") for action in actions]
            _require_few(len(raises))
        return street

    def _choices(self, state: State, raises: int, sizes: StreetSizes) -> tuple[Action, ...]:
        legal, done = legal_actions(state), state.actions[len(self.root.actions) :]
        is_on_the_line = state.board == self.root.board and self.line[: len(done)] == done
        most = len(sizes)
        if state.setup.structure == "fixed-limit":
            # With only one size, there is room for another raise.
            most = min(most + (most > 1), _MOST_LIMIT_BETS)
        # However long a war of raises has really been, it may go on once more.
        shares = sizes[min(raises, len(sizes) - 1)] if raises < most or is_on_the_line else ()
        offers = (
            {pot_share_bet(state, legal, share) for share in shares} if legal.raise_to else set()
        )
        if is_on_the_line and len(done) < len(self.line) and (made := self.line[len(done)]).to:
            offers = {bet for bet in offers if size_ratio(state, bet, made) > SAME_SIZE} | {made}
        if len(offers) > MOST_CHOICES - 2:
            raise InvalidInput(f"a player can have at most {MOST_CHOICES - 2} sizes at once")
        bets = sorted(offers, key=lambda bet: bet.to)
        return (FOLD, CALL, *bets) if legal.call else (CALL, *bets)

    def _showdown(self, state: State) -> tuple[Outcomes, Outcomes]:
        """What each player gets if there is no more betting, in first pots."""
        state, (first, last), unit = collect(state), self.root.live, self.root.pot
        pots, results = pots_of(state), []
        for share in (0, 0.5, 1) if len(state.live) > 1 else (0,):
            won = [0.0] * len(state.stacks)
            for amount, players in pots:
                to_first = share if len(players) > 1 else players[0] == first
                won[first] += amount * to_first
                won[last] += amount * (1 - to_first)
            results.append(self._payoff(state, won))
        lose, tie, win = results if len(results) > 1 else results * 3
        own, other = self._at_root
        return (
            ((lose[first] - own) / unit, (tie[first] - own) / unit, (win[first] - own) / unit),
            ((win[last] - other) / unit, (tie[last] - other) / unit, (lose[last] - other) / unit),
        )


_tree = lru_cache(maxsize=2)(Tree)


def _next_street(state: State) -> State:
    """No card changes what is legal, so any will do."""
    card = next(card for card in DECK if card not in state.board)
    return open_street(collect(state), (*state.board, card))


def _require_few(nodes: int) -> None:
    if nodes > MOST_NODES:
        raise InvalidInput(
            f"the betting tree has over {MOST_NODES:,} nodes: use fewer or larger sizes"
        )
