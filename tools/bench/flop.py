"""The fast flop solve beside the full one, natively. The full one takes minutes."""

import statistics
from collections.abc import Iterator
from random import Random

from holdem_core.cards.card import spell_cards
from holdem_core.solver.solve import Solve
from holdem_core.study.settling import FULL, plan
from holdem_core.study.solve import solve_spot
from tools.bench.comparison import ROUNDS, processor_time
from tools.solves.spots import played_state, spot_at

ACCURACY, LEAST_RATIO = 0.005, 100


def measure() -> Iterator[str]:
    spot = spot_at(played_state("btn-v-bb", Random(1)))
    full, _ = processor_time(lambda: solve_spot(spot, FULL, accuracy=ACCURACY).game_value(0))
    yield (
        f"Button against big blind at 100 bb, on {spell_cards(spot.state.board)}\n"
        f"  the full solve, to {ACCURACY:.1%} of the pot: {full:.0f} s"
    )
    for name, planned in (("fast", plan(spot)), ("quick", plan(spot, quick=True))):
        times = [
            processor_time(lambda: Solve(*planned).finish().values())[0]  # noqa: B023
            for _ in range(ROUNDS)
        ]
        ratio = full / statistics.median(times)
        yield (
            f"  {name}: {statistics.median(times):.2f} s, {ratio:.0f} times faster"
            f" ({full / max(times):.0f} to {full / min(times):.0f});"
            f" target at least {LEAST_RATIO}: {'met' if ratio >= LEAST_RATIO else 'MISSED'}"
        )
