"""A style as a bounded bias on solved play."""

from array import array
from collections.abc import Sequence

from holdem_core.cards.notation import HOLDINGS
from holdem_core.kernel import rows
from holdem_core.strategy.locks import policy_among
from holdem_core.strategy.policy import RangeStrategy
from holdem_core.strategy.reading import Reading
from holdem_core.strategy.styles import Traits


def biased(
    solved: RangeStrategy, values: RangeStrategy, reading: Reading, traits: Traits, most_loss: float
) -> RangeStrategy:
    """The style shifts the solve as it shifts the policy, but only to actions that lose little."""
    actions, balanced = tuple(solved), reading.model.balanced
    chances: Sequence[Sequence[float]] = list(solved.values())
    if traits.leanings != balanced.leanings:
        styled, plain = (
            policy_among(reading, reading.policy.choices(_with_rare_choices(one)), actions)
            for one in (traits, balanced)
        )
        by_holding = [
            zip(*[table[action] for action in actions], strict=True)
            for table in (solved, styled, plain, values)
        ]
        shifted = [_shifted(most_loss, *own) for own in zip(*by_holding, strict=True)]
        chances = list(zip(*shifted, strict=True))
    table = array("d", [chance for row in chances for chance in row])
    table = rows.without_rare_choices(table, traits.least_chances[bool(reading.state.board)])
    return {action: table[at * HOLDINGS : (at + 1) * HOLDINGS] for at, action in enumerate(actions)}


def _with_rare_choices(traits: Traits) -> Traits:
    return traits._replace(least_chances=(0.0, 0.0))


def _shifted(
    most_loss: float,
    solved: Sequence[float],
    styled: Sequence[float],
    plain: Sequence[float],
    values: Sequence[float],
) -> Sequence[float]:
    """If the style halves the policy's chance of an action, half of the solve's goes elsewhere."""
    pairs, least_value = list(zip(styled, plain, strict=True)), max(values) - most_loss
    favoured = [max(own - usual, 0.0) for own, usual in pairs]
    total = sum(favoured)
    if not total:
        return solved
    shares = [part / total * (v >= least_value) for part, v in zip(favoured, values, strict=True)]
    shunned = [
        chance * (1 - own / usual) if own < usual else 0.0
        for chance, (own, usual) in zip(solved, pairs, strict=True)
    ]
    allowed, moved = sum(shares), sum(shunned)
    return [
        chance - allowed * out + moved * share
        for chance, out, share in zip(solved, shunned, shares, strict=True)
    ]
