"""An expert's thinking ahead."""

from __future__ import annotations

from typing import TYPE_CHECKING

from holdem_core.bots.solved_street import thinking
from holdem_core.coach.work import Steps
from holdem_core.errors import InvalidInput
from holdem_core.service.records import read_observation
from holdem_core.strategy.model import shipped_model

if TYPE_CHECKING:
    from holdem_core import protocol


def think(job: protocol.ThinkJob) -> Steps[protocol.Thought]:
    state, model = read_observation(job["observation"]).state, shipped_model()
    if not state.board or len(state.live) != 2 or job["player"] not in state.live:
        raise InvalidInput("an expert thinks ahead only as one of two players after the flop")
    yield from thinking(model, state, job["player"], model.traits(job["style"], "expert"))
    return {}
