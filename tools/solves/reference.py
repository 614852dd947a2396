"""A full solve kept in a file, and how far another solution is from it."""

import gzip
import json
from array import array
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from holdem_core.cards.card import parse_cards, spell_cards
from holdem_core.cards.notation import HOLDINGS, HOLES, holding_index
from holdem_core.rules.action import parse_action
from holdem_core.solver.solution import Solution
from holdem_core.solver.spot import Spot, street_start
from holdem_core.study.spots import sizes_of
from tools.json_object import Json

# Of the true loss, as a share of the pot: sound plays, and two sizes of error.
BANDS = ((0, 0.01), (0.05, 0.1), (0.1, 0.25))
_LARGEST_LOSS = 0.25
_RAREST_NODE = 1 / 5000


class Errors(NamedTuple):
    """As shares of the pot."""

    loss: float
    """The mean over actions that lose under a quarter of the pot, as often as play meets them."""
    banded_loss: float
    """The same with each of `BANDS` counting equally, which stresses the rarer, larger errors."""
    value: float


class Reference(NamedTuple):
    name: str
    stored: Json

    def holdings(self, player: int) -> list[int]:
        return [holding_index(*parse_cards(name)) for name in self.stored["holdings"][player]]

    @property
    def spot(self) -> Spot:
        """With the default sizes of `holdem solve`, which all references have."""
        board, ranges = parse_cards(self.stored["board"]), np.zeros((2, HOLDINGS))
        for player, weights in enumerate(self.stored["weights"]):
            ranges[player, self.holdings(player)] = weights
        table = street_start(board, self.stored["pot"], self.stored["stack"])
        first, last = (array("d", weights) for weights in ranges)
        return Spot(table, (first, last), sizes_of(board, None, None))

    def errors_of(self, solution: Solution) -> Errors:
        columns = []
        for node in self.stored["nodes"]:
            here = solution.play(*[parse_action(step.split(" ", 1)[1]) for step in node["line"]])
            if list(map(str, here.actions)) != node["actions"]:
                raise ValueError(f"{self.name} has other actions after {node['line']}")
            values = np.array([*here.values().values()])[:, self.holdings(here.player)]
            found, true = (_losses(ev) / node["pot"] for ev in (values, np.array(node["ev"])))
            reach = np.broadcast_to(node["reach"], true.shape)
            columns.append(np.reshape([true, abs(found - true), reach], (3, -1)))
        true, gaps, reach = np.hstack(columns)

        def mean(least: float, most: float) -> float:
            return float(np.average(gaps, weights=reach * (least <= true) * (true < most)))

        bands = [band for band in BANDS if ((band[0] <= true) * (true < band[1]) * reach).any()]
        value = max(abs(solution.game_value(p) - self.stored["value"][p]) for p in range(2))
        banded = float(np.mean([mean(*band) for band in bands]))
        return Errors(mean(0, _LARGEST_LOSS), banded, value / self.stored["pot"])


def _losses(values: NDArray[np.float64]) -> NDArray[np.float64]:
    losses: NDArray[np.float64] = values.max(axis=0) - values
    return losses


def load_references(folder: Path) -> list[Reference]:
    return [
        Reference(
            path.name.removesuffix(".json.gz"), json.loads(gzip.decompress(path.read_bytes()))
        )
        for path in sorted(folder.glob("*.json.gz"))
    ]


def reference_of(name: str, solution: Solution) -> Reference:
    table, ranges = solution.spot.state, np.array(solution.ranges())
    held = [np.flatnonzero(weights) for weights in ranges]
    nodes, points = [], [(solution, list[str]())]
    for point, line in points:
        player, reach = point.player, np.array(point.ranges())
        shares = reach.sum(axis=1) / ranges.sum(axis=1)
        if shares.prod() < _RAREST_NODE:
            continue
        nodes.append(
            {
                "line": line,
                "player": player,
                "pot": point.state.pot,
                "actions": list(map(str, point.actions)),
                "reach": (reach[player, held[player]] * shares[1 - player]).tolist(),
                "ev": np.array([*point.values().values()])[:, held[player]].round(2).tolist(),
            }
        )
        afters = {f"p{player + 1} {action}": point.play(action) for action in point.actions}
        points += [(after, [*line, step]) for step, after in afters.items() if after.actions]
    stored = {
        "board": spell_cards(table.board),
        "pot": table.pot,
        "stack": table.stacks[0],
        "holdings": [[spell_cards(HOLES[at]) for at in some] for some in held],
        "weights": [weights[some].tolist() for weights, some in zip(ranges, held, strict=True)],
        "value": [solution.game_value(player) for player in range(2)],
        "exploitability": solution.exploitability(),
        "nodes": nodes,
    }
    return Reference(name, stored)


def save_reference(reference: Reference, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    packed = gzip.compress(json.dumps(reference.stored).encode())
    (folder / f"{reference.name}.json.gz").write_bytes(packed)
