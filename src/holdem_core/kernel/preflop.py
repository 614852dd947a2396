"""The solver for the betting before the flop. See `holdem_preflop_game` in the header."""

from array import array
from collections.abc import Sequence
from math import isfinite
from typing import NamedTuple

from holdem_core.cards.classes import CLASSES
from holdem_core.kernel.library import ffi, lib
from holdem_core.kernel.rows import Numbers, Weights, pointer, zeros

TERMINAL = -1
MOST_CHOICES: int = lib.HOLDEM_PREFLOP_CHOICES
POT_TYPES: int = lib.HOLDEM_POT_TYPES
DEPTH_KNOTS: int = lib.HOLDEM_DEPTH_KNOTS
REALISATION_TERMS: int = lib.HOLDEM_REALISATION_TERMS
MULTIWAY_FIELDS: int = lib.HOLDEM_MULTIWAY_FIELDS
SITUATIONS = POT_TYPES * 2 * 2

Claim = tuple[int, int, int, float]
"""The contenders for a pot, a winner, a player, and what the player then gains."""


class Node(NamedTuple):
    actor: int
    first: int
    size: int
    """How many children or claims."""
    pot: float = 0.0
    is_side: bool = False
    pot_type: int = 0
    aggressor: int = -1


class Layout(NamedTuple):
    """A tree, with its nodes in the order that a breadth-first walk finds them."""

    players: int
    nodes: list[Node]
    claims: list[Claim]
    payoffs: Numbers
    stacks_to_pot: Numbers


class Equities(NamedTuple):
    heads_up: Numbers
    multiway: Numbers


class Realisation(NamedTuple):
    weights: Weights
    patterns: Weights


class Results(NamedTuple):
    strategy: Numbers
    values: Numbers
    first_rows: list[int]
    """Where each node's rows start in both."""
    gains: list[float]
    values_in_chips: "Numbers | None" = None


class PreflopSolver:
    def __init__(
        self,
        layout: Layout,
        ranges: Sequence[Numbers],
        locks: dict[int, tuple[float, Numbers]],
        equities: Equities,
        realisation: Realisation,
        side_period: int,
    ) -> None:
        self._first_rows = _first_rows(layout)
        self._players, self.iterations = layout.players, 0
        self._locks, patterns = locks, realisation.patterns
        if any(len(one) != CLASSES for one in ranges):
            raise ValueError(f"a range here has {CLASSES} weights")
        self._side_period = max(side_period, 1)
        self._tables = (
            pointer(sum(ranges, zeros(0)), layout.players * CLASSES),
            pointer(equities.heads_up, CLASSES * (CLASSES - 1) // 2),
            pointer(equities.multiway, MULTIWAY_FIELDS * lib.HOLDEM_MULTIWAY_TERMS * CLASSES),
            pointer(
                realisation.weights.numbers,
                SITUATIONS * DEPTH_KNOTS * REALISATION_TERMS * patterns.lines,
            ),
            pointer(patterns.numbers, patterns.lines * CLASSES),
            patterns.lines,
        )
        self._game = ffi.new("holdem_preflop_game *")
        self._lay_out(layout)
        self._memory = ffi.new("uint64_t[]", int(lib.holdem_preflop_size(self._game)) // 8 + 1)
        self._pointer = ffi.cast("holdem_preflop *", self._memory)
        lib.holdem_preflop_prepare(self._pointer, self._game)

    def _lay_out(self, layout: Layout) -> None:
        nodes = ffi.new("holdem_preflop_node[]", layout.nodes)
        for at, (probability, table) in self._locks.items():
            nodes[at].lock = pointer(table, layout.nodes[at].size * CLASSES)
            nodes[at].lock_probability = probability
        self._tree = (
            nodes,
            ffi.new("holdem_claim[]", layout.claims),
            len(nodes),
            layout.players,
            self._side_period,
            _floats(layout.payoffs, len(nodes) * layout.players),
            _floats(layout.stacks_to_pot, len(nodes) * layout.players),
        )
        self._game[0] = (*self._tree, *self._tables)

    def take_payoffs(self, layout: Layout) -> None:
        """Those of the same tree, counted in another way."""
        if (_first_rows(layout), layout.players) != (self._first_rows, self._players):
            raise ValueError("this is not the tree that was solved")
        self._lay_out(layout)

    def iterate(self, iterations: int) -> None:
        lib.holdem_preflop_iterate(self._pointer, iterations)
        self.iterations += iterations

    def results(self) -> Results:
        count, gains = self._first_rows[-1] * CLASSES, ffi.new("double[]", self._players)
        strategy, values = array("f", [0.0]) * count, array("f", [0.0]) * count
        lib.holdem_preflop_results(
            self._pointer, _floats(strategy, count), _floats(values, count), gains
        )
        return Results(strategy, values, self._first_rows, list(gains))


def _floats(numbers: Numbers, count: int) -> object:
    if len(numbers) < count or numbers.typecode != "f":
        raise ValueError(f"the kernel needs {count} floats here")
    return ffi.from_buffer("float[]", numbers)


def _first_rows(layout: Layout) -> list[int]:
    """Ends with the number of rows. It refuses a layout that is not one tree."""
    players, nodes, claims, _, stacks_to_pot = layout
    if not 2 <= players <= lib.HOLDEM_MAX_PLAYERS:
        raise ValueError(f"there cannot be {players} players")
    if not isfinite(sum(stacks_to_pot)):
        raise ValueError("a stack-to-pot ratio is not a number")
    for contenders, winner, player, _ in claims:
        rivals = contenders ^ 1 << winner
        if not (0 < rivals < contenders < 1 << players and 0 <= player < players):
            raise ValueError("a claim does not fit its pot")
    first_rows, rows, found = [], 0, 1
    for at, (actor, first, size, _, _, pot_type, _) in enumerate(nodes):
        first_rows.append(rows)
        if actor == TERMINAL:
            is_sound = 0 <= first <= first + size <= len(claims) and 0 <= pot_type < POT_TYPES
        else:
            is_sound = 0 <= actor < players and at < first == found and 0 < size <= MOST_CHOICES
            found += size
            rows += size if size > 1 else 0
        if not is_sound:
            raise ValueError(f"node {at} does not fit the tree")
    if found != len(nodes):
        raise ValueError("the nodes are not one tree")
    return [*first_rows, rows]
