"""The long jobs that one engine has begun."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from holdem_core.errors import InvalidInput

if TYPE_CHECKING:
    from holdem_core import protocol
    from holdem_core.coach.work import Steps


class LongJobs:
    def __init__(self, handlers: Mapping[str, Callable[[protocol.LongJob], Steps[object]]]) -> None:
        self._handlers = handlers
        self._unfinished: dict[int, tuple[protocol.LongJob, Steps[object]]] = {}

    def step(self, request: protocol.StepRequest) -> protocol.StepReply:
        """A job is held only after a step that goes well, so one that fails leaves nothing."""
        job, held = request["job"], self._unfinished.pop(request["id"], None)
        if job["kind"] not in self._handlers:
            raise InvalidInput(f"there is no long job '{job['kind']}'")
        steps = held[1] if held and held[0] == job else self._handlers[job["kind"]](job)
        try:
            progress = next(steps)
        except StopIteration as end:
            return {"progress": 1, "result": end.value}
        self._unfinished[request["id"]] = job, steps
        return {"progress": progress, "result": None}

    def cancel(self, request: protocol.CancelRequest) -> protocol.CancelReply:
        self._unfinished.pop(request["id"], None)
        return {}
