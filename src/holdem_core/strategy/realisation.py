"""What the betting still to come is worth, beyond plain equity."""

from math import log

from holdem_core.strategy.parameters import Realisation


def future_share(
    tuned: Realisation,
    equity: float,
    nut_chance: float,
    street: int,
    stack_to_pot: float,
    *,
    in_position: bool,
) -> float:
    """Hands that end near the nuts win more than the pot. Middling ones get pushed off theirs."""
    depth = min(log(1 + stack_to_pot) / log(1 + tuned.deep_stack_to_pot), 1.0)
    middling = (tuned.position if in_position else -tuned.position) - tuned.middling_cost
    gain = tuned.nuts_premium * nut_chance + middling * equity * (1 - equity)
    return tuned.by_street[street] * depth * gain
