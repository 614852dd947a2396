"""The policy as a bot plays it."""

from collections.abc import Iterable

from holdem_core.cards.notation import HOLDINGS
from holdem_core.rules.action import Action
from holdem_core.strategy.policy import Policy
from holdem_core.strategy.styles import Traits


def frequencies(
    policy: Policy, traits: Traits, holdings: Iterable[int]
) -> dict[Action, list[float]]:
    """For each action on offer, its chance with each holding. The rarest are never taken."""
    columns: dict[Action, list[float]] = {action: [] for action in policy.menu if action}
    table = policy.choices(traits)
    for holding in holdings:
        chances = policy.by_action(table[holding::HOLDINGS])
        kept = [chance if chance >= traits.least_chance else 0.0 for chance in chances.values()]
        total = sum(kept) or 1.0
        for column, chance in zip(columns.values(), kept, strict=True):
            column.append(chance / total)
    return columns
