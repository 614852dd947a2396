"""What the coach takes each opponent to hold, and how it expects them to respond."""

from typing import NamedTuple

from holdem_core.cards.notation import any_two
from holdem_core.errors import InvalidInput
from holdem_core.kernel import rows
from holdem_core.rules.moves import Move, move_of
from holdem_core.rules.state import State
from holdem_core.strategy.lookahead import Beliefs
from holdem_core.strategy.model import Model
from holdem_core.strategy.ranges import Range
from holdem_core.strategy.reading import Reads, opening
from holdem_core.strategy.styles import Curve, Traits, added


class Step(NamedTuple):
    street: int
    move: Move | None
    range: Range


def tighter_and_looser(beliefs: Beliefs) -> list[Beliefs]:
    """The same opponents, were they tighter or looser than they are taken to be."""
    tuned = beliefs.reading.model.parameters.coach
    return [_shifted(beliefs, *shift) for shift in (tuned.tighter, tuned.looser)]


def _shifted(beliefs: Beliefs, weights: Curve, staying: float) -> Beliefs:
    reading = beliefs.reading
    ranges = [
        Range(rows.narrow(one.weights, any_two(), weights, reading.policy.strength, 0.0))
        if player in reading.state.live
        else one
        for player, one in enumerate(beliefs.ranges)
    ]
    return Beliefs(reading, [_folding_less(one, staying) for one in beliefs.reads], ranges)


def _folding_less(traits: Traits, log_odds: float) -> Traits:
    shift, leanings = (log_odds,) * rows.KNOTS, traits.leanings
    changed = {name: added(getattr(leanings, name), shift) for name in ("enter", "defend", "stay")}
    return traits._replace(leanings=leanings._replace(**changed))


def follow(model: Model, state: State, reads: Reads | None) -> tuple[Beliefs, list[list[Step]]]:
    """The beliefs now, and each player's range after each of their actions.

    Bots read each other as strangers, so a known player's leanings apply to that reading's policy.
    """
    reading = opening(model, state.setup)
    traits = reads or reading.reads
    if len(traits) != len(state.stacks):
        raise InvalidInput("there must be one read for each player")
    steps = [[Step(0, None, first)] for first in reading.ranges]
    for action in state.actions:
        move, after = move_of(reading.state, action), reading.after(action)
        player = move.player
        narrowed = after.ranges[player]
        if traits[player] != reading.reads[player]:
            narrowed = reading.narrow(steps[player][-1].range, action, traits[player])
        steps[player].append(Step(reading.state.street, move, narrowed))
        reading = after.dealt(state.board)
    return Beliefs(reading, traits, [own[-1].range for own in steps]), steps
