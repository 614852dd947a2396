"""What the coach takes each opponent to hold, and how it expects them to respond."""

from typing import NamedTuple

from holdem_core.errors import InvalidInput
from holdem_core.rules.moves import Move, move_of
from holdem_core.rules.state import State
from holdem_core.strategy.lookahead import Beliefs
from holdem_core.strategy.model import Model
from holdem_core.strategy.ranges import Range
from holdem_core.strategy.reading import Reads, opening


class Step(NamedTuple):
    street: int
    move: Move | None
    range: Range


def follow(model: Model, state: State, reads: Reads | None) -> tuple[Beliefs, list[list[Step]]]:
    """The beliefs now, and each player's range after each of their actions.

    Bots read each other as strangers, so a known player's leanings apply to that reading's policy.
    """
    reading = opening(model, state.setup).dealt(state.board)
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
