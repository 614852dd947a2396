"""`python -m tools.figures.professionals pluribus.phhs` writes the statistics page's references."""

import json
import sys
from collections import defaultdict
from pathlib import Path

from holdem_core import read_hands
from holdem_core.stats.statistics import SUMMARISED, Tally, position_of, tally_hand
from tools.paths import ROOT

REFERENCE = ROOT / "web/screens/stats/professionals.json"
_LEAST_CHANCES = 100


def reference_values(path: Path) -> dict[str, dict[str, int]]:
    """Whole percentages for the human seats, by position and under `all`."""
    tallies: defaultdict[str, Tally] = defaultdict(Tally)
    for hand in read_hands(path):
        for player, tally in enumerate(tally_hand(hand)):
            if hand.players[player] != "Pluribus":
                tallies["all"].add(tally)
                tallies[position_of(hand.state.setup, player)].add(tally)
    return {
        position: {
            name: round(100 * tally.counts[name] / tally.chances[name])
            for name in SUMMARISED
            if tally.chances.get(name, 0) >= _LEAST_CHANCES
        }
        for position, tally in tallies.items()
    }


if __name__ == "__main__":
    REFERENCE.write_text(json.dumps(reference_values(Path(sys.argv[1])), indent=2) + "\n")
