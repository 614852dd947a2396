"""Discounted CFR on a tree of betting between two ranges. See `holdem_node` in the header."""

from collections.abc import Sequence
from typing import NamedTuple

from holdem_core.cards.card import Cards, require_distinct
from holdem_core.cards.notation import HOLDINGS
from holdem_core.errors import InvalidInput
from holdem_core.kernel.evaluator import card_bytes
from holdem_core.kernel.library import ffi, lib
from holdem_core.kernel.rows import Numbers, pointer, zeros

TERMINAL: int = lib.HOLDEM_TERMINAL
DEAL: int = lib.HOLDEM_DEAL
MOST_CHOICES: int = lib.HOLDEM_MAX_CHOICES
_FLOP, _RIVER, _LANES = 3, 5, 4

Outcomes = tuple[float, float, float]
"""What a player gets by losing, tying and winning."""


class Node(NamedTuple):
    kind: int
    first_child: int = 0
    children: int = 0
    payoffs: tuple[Outcomes, Outcomes] = ((0.0, 0.0, 0.0), (0.0, 0.0, 0.0))
    lock_probability: float = 0.0
    lock: "Numbers | None" = None


class Abstraction(NamedTuple):
    """How finely later streets are played."""

    buckets: int
    """Of holdings, on each turn."""
    river_classes: int
    """Of rivers, after each turn."""
    bands: int
    """Of strength, on each class of river."""


class Game:
    """`street_count` of the nodes are on the board's street, and the rest on later ones."""

    def __init__(
        self,
        board: Cards,
        nodes: Sequence[Node],
        street_count: int,
        ranges: Sequence[Numbers],
        abstraction: Abstraction | None = None,
    ) -> None:
        if not _FLOP <= len(board) <= _RIVER:
            raise InvalidInput(f"a board has 3, 4 or 5 cards, not {len(board)}")
        require_distinct(board)
        self.cards_before = _cards_before_each(nodes, street_count, _RIVER - len(board))
        if abstraction:
            _require_abstraction(abstraction, board)
        self.board, self.nodes, self.street_count = board, nodes, street_count
        self.abstraction = abstraction
        locks = [
            pointer(node.lock or zeros(0), node.children * HOLDINGS)
            if node.lock_probability
            else ffi.NULL
            for node in nodes
        ]
        structs = [(*node[:-1], rows) for node, rows in zip(nodes, locks, strict=True)]
        self._structs = ffi.new("holdem_node[]", structs)
        fields = (
            list(board),
            len(board),
            self._structs,
            len(nodes),
            street_count,
            [pointer(ranges[player], HOLDINGS) for player in range(2)],
            *(abstraction or ()),
        )
        self._kept_alive = (locks, fields)
        self.pointer = ffi.new("holdem_game *", fields)
        self.solver_bytes = int(lib.holdem_solver_size(self.pointer))

    def take_payoffs(self, nodes: Sequence[Node]) -> None:
        for struct, node in zip(self._structs, nodes, strict=True):
            struct.payoffs = node.payoffs


class Solver:
    def __init__(self, game: Game) -> None:
        self._game, self.iterations = game, 0
        self._memory = ffi.new("uint64_t[]", game.solver_bytes // 8 + 1)
        self._pointer = ffi.cast("holdem_solver *", self._memory)
        self._evaluated: dict[tuple[int, bool], tuple[float, Numbers]] = {}
        if not lib.holdem_solver_prepare(self._pointer, game.pointer):
            raise InvalidInput("these ranges cannot both be dealt from one deck")

    def iterate(self, iterations: int) -> None:
        if iterations > 0:
            lib.holdem_solver_iterate(self._pointer, iterations)
            self.iterations += iterations
            self._evaluated = {}

    def take_payoffs(self, nodes: Sequence[Node]) -> None:
        """Those of the same tree, counted in another way."""
        self._game.take_payoffs(nodes)
        self._evaluated = {}

    def strategy(self, node: int, dealt: Cards = ()) -> Numbers:
        """A row for each choice. `dealt` are the cards that have come since the root."""
        game = self._game
        if not 0 <= node < len(game.nodes) or game.nodes[node].kind >= TERMINAL:
            raise ValueError(f"node {node} is not a decision")
        if len(dealt) != game.cards_before[node] or (dealt and game.abstraction):
            raise ValueError(f"node {node} has no strategy for these cards")
        require_distinct((*game.board, *dealt))
        out = zeros(game.nodes[node].children * HOLDINGS)
        lib.holdem_solver_strategy(
            self._pointer, node, card_bytes(dealt), len(dealt), pointer(out, 0)
        )
        return out

    def evaluate(self, player: int, *, is_best_response: bool) -> tuple[float, Numbers]:
        """The player's mean payoff, and a row of payoffs for each node of the first street."""
        key = (range(2)[player], is_best_response)
        if key not in self._evaluated:
            table = zeros(self._game.street_count * HOLDINGS)
            mean = lib.holdem_solver_values(self._pointer, *key, pointer(table, 0))
            self._evaluated[key] = mean, table
        return self._evaluated[key]


def _require_abstraction(abstraction: Abstraction, board: Cards) -> None:
    limits = (lib.HOLDEM_MAX_BUCKETS, lib.HOLDEM_MAX_RIVER_CLASSES, lib.HOLDEM_MAX_BANDS)
    buckets, classes, bands = abstraction
    if (
        len(board) == _RIVER
        or not all(0 < count <= limit for count, limit in zip(abstraction, limits, strict=True))
        or buckets % _LANES
        or classes % _LANES
        or bands % _LANES
        or buckets * classes // _LANES * bands >= 1 << 16
    ):
        raise ValueError(f"{abstraction} does not fit the kernel or the board")


def _cards_before_each(nodes: Sequence[Node], street_count: int, to_come: int) -> list[int]:
    """Refuses nodes unless they, and the streets, are in the order of a breadth-first walk."""
    streets, next_street, before = [(0, street_count, 0)], street_count, []
    for first, end, dealt in streets:
        found = first + 1
        for at, node in enumerate(nodes[first:end], first):
            kind, first_child, children, payoffs, lock_probability, _ = node
            if kind == DEAL:
                is_sound = dealt < to_come and first_child == next_street and children > 0
                next_street += children
                streets.append((first_child, next_street, dealt + 1))
            elif kind == TERMINAL:
                is_fold = all(lose == win for lose, _, win in payoffs)
                is_sound = not children and (is_fold or dealt == to_come)
            else:
                is_sound = kind in (0, 1) and first_child == found and 0 < children <= MOST_CHOICES
                found += children
            if not is_sound or at >= found or (lock_probability and (first or kind >= TERMINAL)):
                raise ValueError(f"node {at} does not fit the tree")
        if found != end:
            raise ValueError("a street's nodes are not one tree")
        before += [dealt] * (end - first)
    if next_street != len(nodes):
        raise ValueError("the nodes are not one tree")
    return before
