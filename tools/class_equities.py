"""`python -m tools.class_equities` writes the preflop solver's table of equities."""

import json
from array import array
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from holdem_core.cards.classes import CLASS_NAMES, CLASSES
from holdem_core.cards.notation import parse_range
from holdem_core.kernel.matchup import Matchup
from holdem_core.kernel.preflop import MULTIWAY_FIELDS
from holdem_core.solver.preflop.solve import EQUITIES_FILE
from tools.train.classes import COMBINATIONS, MEMBERS, percentiles, possible

_STEPS_PER_UNIT = 10_000
_TABLES, _TRIALS, _TIGHTEST = 64, 16_384, 0.04
_RANGES = [parse_range(name) for name in CLASS_NAMES]


def _heads_up() -> NDArray[np.float64]:
    table = np.full((CLASSES, CLASSES), 0.5)
    for h, g in zip(*np.tril_indices(CLASSES, -1), strict=True):
        table[h, g] = Matchup([_RANGES[h], _RANGES[g]], ()).exact().equity[0]
        table[g, h] = 1 - table[h, g]
    return table


def _lifts(table: NDArray[np.float64], rivals: int) -> tuple[NDArray[np.float64], float]:
    """The terms of the kernel's `plain_share`, fitted to sampled showdowns, and their error."""
    rng, wins = np.random.default_rng(rivals), table * possible()

    def equity_against(weights: NDArray[np.float64]) -> Any:
        return wins @ weights / (possible() @ weights)

    def top(share: float, scores: Any) -> Any:
        return 1.0 * (1 - percentiles(scores) < max(share, _TIGHTEST))

    plain, terms, gaps = equity_against(np.ones(CLASSES)), [], []
    for table_seed in range(_TABLES):
        # Many tight ranges could hardly be dealt together.
        shares = np.exp(rng.normal(rng.uniform(-2.6 if rivals < 4 else -1.9, 0.1), 0.5, rivals))
        ranges = [top(x, equity_against(top(rng.uniform(0.15, 1), plain))) for x in shares]
        strengths = [np.average(plain, weights=one * COMBINATIONS) - 0.5 for one in ranges]
        each = np.array([equity_against(one) for one in ranges])
        luce, mean = 1 / (1 + (1 / each - 1).sum(axis=0)), np.mean(strengths)
        others = [array("d", one @ MEMBERS) for one in ranges]
        matchups = (Matchup([own, *others], ()) for own in _RANGES)
        sampled = [one.estimate(one.sample(_TRIALS, table_seed)).equity[0] for one in matchups]
        terms.append(np.outer(luce - each.prod(axis=0), [1, mean, mean**2, np.var(strengths)]))
        gaps.append(sampled - luce)
    by_class = list(zip(np.swapaxes(terms, 0, 1), np.transpose(gaps), strict=True))
    fits = [np.linalg.lstsq(known, gap) for known, gap in by_class]
    error = np.sqrt(np.mean([fit[1] for fit in fits]) / _TABLES)
    return np.transpose([fit[0] for fit in fits]), float(error)


def _steps(row: NDArray[np.float64]) -> list[int]:
    return [round(_STEPS_PER_UNIT * x) for x in row]


def main() -> None:
    table = _heads_up()
    multiway: list[list[int]] = []
    for rivals in range(2, 2 + MULTIWAY_FIELDS):
        lifts, error = _lifts(table, rivals)
        multiway += map(_steps, lifts)
        print(f"Against {rivals} ranges, off by {100 * error:.2f} points, with sampling noise")
    heads_up = [_steps(row[:h]) for h, row in enumerate(table)]
    stored = {"stepsPerUnit": _STEPS_PER_UNIT, "headsUp": heads_up, "multiway": multiway}
    Path(EQUITIES_FILE).write_text(json.dumps(stored, separators=(",", ":")) + "\n", "utf-8")


if __name__ == "__main__":
    main()
