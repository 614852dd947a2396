"""`python -m tools.figures.professionals pluribus.phhs` writes the statistics page's references."""

import json
import sys
from collections import defaultdict
from pathlib import Path

from holdem_core import read_hands
from holdem_core.stats.statistics import SUMMARISED, StatCounts, count_stats, position_of
from tools.paths import ROOT

REFERENCE = ROOT / "web/screens/stats/professionals.json"
_LEAST_CHANCES = 100


def reference_values(path: Path) -> dict[str, dict[str, int]]:
    """Whole percentages for the human seats, by position and under `all`."""
    by_position: defaultdict[str, StatCounts] = defaultdict(StatCounts)
    for hand in read_hands(path):
        for player, stats in enumerate(count_stats(hand)):
            if hand.players[player] != "Pluribus":
                by_position["all"].add(stats)
                by_position[position_of(hand.state.setup, player)].add(stats)
    return {
        position: {
            name: round(100 * stats.counts[name] / stats.chances[name])
            for name in SUMMARISED
            if stats.chances.get(name, 0) >= _LEAST_CHANCES
        }
        for position, stats in by_position.items()
    }


if __name__ == "__main__":
    REFERENCE.write_text(json.dumps(reference_values(Path(sys.argv[1])), indent=2) + "\n")
