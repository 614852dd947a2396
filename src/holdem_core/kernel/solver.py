"""Discounted CFR on a tree of betting between two ranges. See `holdem_node` in the header."""

from collections.abc import Sequence
from typing import NamedTuple

from holdem_core.cards.card import DECK
from holdem_core.cards.notation import HOLDINGS
from holdem_core.errors import InvalidInput
from holdem_core.kernel.board import RankedBoard
from holdem_core.kernel.library import ffi, lib
from holdem_core.kernel.rows import Numbers, pointer, zeros

TERMINAL: int = lib.HOLDEM_TERMINAL
DEAL: int = lib.HOLDEM_DEAL
_TURN_CARDS = 4


class Node(NamedTuple):
    kind: int
    first_child: int = 0
    children: int = 0
    payoffs: tuple[float, float] = (0.0, 0.0)
    contested: float = 0.0
    later: float = 0.0
    lock_probability: float = 0.0
    lock: "Numbers | None" = None


class Game:
    """`street_count` of the nodes are on the board's street, and the rest on the river."""

    def __init__(
        self,
        board: RankedBoard,
        nodes: Sequence[Node],
        street_count: int,
        ranges: Sequence[Numbers],
        standings: Sequence[Numbers] = (),
    ) -> None:
        if street_count < len(nodes) and (standings or board.size != _TURN_CARDS):
            raise ValueError("only a turn that is played out has a river to come")
        _require_a_tree(nodes, street_count)
        self.nodes, self.street_count = nodes, street_count
        lock = [
            pointer(node.lock or zeros(0), node.children * HOLDINGS)
            if node.lock_probability
            else ffi.NULL
            for node in nodes
        ]
        structs = [(*node[:-1], rows) for node, rows in zip(nodes, lock, strict=True)]
        fields = (
            board.pointer,
            ffi.new("holdem_node[]", structs),
            len(nodes),
            street_count,
            [pointer(ranges[player], HOLDINGS) for player in range(2)],
            [pointer(standings[p], lib.HOLDEM_STANDING_ROWS * HOLDINGS) for p in range(2)]
            if standings
            else [],
        )
        self._kept_alive = (board, lock, fields)
        self.pointer = ffi.new("holdem_game *", fields)
        self.solver_bytes = int(lib.holdem_solver_size(self.pointer))


class Solver:
    def __init__(self, game: Game) -> None:
        self._game, self.iterations = game, 0
        self._memory = ffi.new("uint64_t[]", game.solver_bytes // 8 + 1)
        self._pointer = ffi.cast("holdem_solver *", self._memory)
        if not lib.holdem_solver_prepare(self._pointer, game.pointer):
            raise InvalidInput("these ranges cannot both be dealt from one deck")

    def iterate(self, iterations: int) -> None:
        lib.holdem_solver_iterate(self._pointer, iterations)
        self.iterations += iterations

    def strategy(self, node: int, river: int = 0) -> Numbers:
        """A row for each choice. `river` is the card dealt, for a node beyond the first street."""
        out = self._table_for(node, len(self._game.nodes))
        lib.holdem_solver_strategy(self._pointer, node, DECK[river], pointer(out, 0))
        return out

    def values(self, node: int) -> Numbers:
        """A row for each choice at a node of the first street."""
        out = self._table_for(node, self._game.street_count)
        lib.holdem_solver_values(self._pointer, node, pointer(out, 0))
        return out

    def exploitability(self) -> float:
        """What a best response gains on the equilibrium, as the mean of the two seats."""
        best = [lib.holdem_solver_best_response(self._pointer, player) for player in range(2)]
        return max(float(sum(best)) - 1, 0.0) / 2

    def _table_for(self, node: int, limit: int) -> Numbers:
        if not 0 <= node < limit or self._game.nodes[node].kind >= TERMINAL:
            raise ValueError(f"node {node} is not a decision")
        return zeros(self._game.nodes[node].children * HOLDINGS)


def _require_a_tree(nodes: Sequence[Node], street_count: int) -> None:
    """Each street's nodes are in the order that a breadth-first walk finds them."""
    streets, river_start = [(0, street_count)], street_count
    for first, end in streets:
        found = first + 1
        for at, (kind, first_child, children, *_, lock_probability, _) in enumerate(
            nodes[first:end], first
        ):
            if kind == DEAL:
                is_sound = first == 0 and first_child == river_start and children > 0
                river_start += children
                streets.append((first_child, river_start))
            elif kind == TERMINAL:
                is_sound = not children
            else:
                is_in_order = first_child == found and 0 < children <= lib.HOLDEM_MAX_CHOICES
                is_sound = kind in (0, 1) and is_in_order
                found += children
            if not is_sound or at >= found or (lock_probability and (first or kind >= TERMINAL)):
                raise ValueError(f"node {at} does not fit the tree")
        if found != end:
            raise ValueError("a street's nodes are not one tree")
    if river_start != len(nodes):
        raise ValueError("the nodes are not one tree")
