"""From a request to the function that answers it."""

from __future__ import annotations

import json
from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any

from holdem_core.errors import IllegalAction, InvalidInput
from holdem_core.service import lab, summary, table
from holdem_core.service.long_jobs import LongJobs

if TYPE_CHECKING:
    from holdem_core import protocol

Handler = Callable[[Any], Any]


class Late:
    """A function that loads on first use, so that a worker's start does not pay for it."""

    def __init__(self, module: str, name: str) -> None:
        self._module, self._name = module, name

    def load(self) -> Handler:
        module = import_module(f"holdem_core.service.{self._module}")
        handler: Handler = getattr(module, self._name)
        return handler

    def __call__(self, request: object) -> Any:
        return self.load()(request)


LONG_JOB_HANDLERS: dict[str, Handler] = {
    "solve": Late("review", "solve"),
    "grade": Late("grading", "grade"),
    "think": Late("thinking", "think"),
    "street": Late("study", "street"),
    "presets": Late("study", "presets"),
    "excerpt": Late("study", "excerpt"),
    "postflopDeal": Late("postflop", "deal"),
    "postflopPlay": Late("postflop", "play"),
    "verdicts": Late("review", "verdicts"),
}
_STATELESS_HANDLERS: dict[str, Handler] = {
    "about": table.about,
    "deal": table.deal,
    "play": table.play,
    "view": table.view,
    "decide": table.decide,
    "tally": table.tally,
    "schedule": Late("tournament", "schedule"),
    "finishes": Late("tournament", "finishes"),
    "compose": Late("spot_editor", "compose"),
    "equity": lab.equity,
    "inspect": lab.inspect,
    "exact": lab.exact,
    "summarise": summary.summarise,
    "holdings": summary.holdings,
    "decisions": Late("coach", "decisions"),
    "odds": Late("coach", "odds"),
    "explain": Late("coach", "explain"),
    "retry": Late("coach", "retry"),
    "chart": Late("charts", "chart"),
    "plays": Late("charts", "plays"),
    "visits": Late("charts", "visits"),
    "bubbleQuiz": Late("charts", "bubble_quiz"),
    "pairing": Late("postflop", "pairing"),
    "rangeEquities": Late("study", "equities"),
    "character": Late("study", "character"),
    "puzzle": Late("training", "puzzle"),
    "drillQuiz": Late("charts", "drill_quiz"),
    "rangeQuiz": Late("training", "range_quiz"),
    "showdownQuiz": Late("training", "showdown_quiz"),
    "outsQuiz": Late("training", "outs_quiz"),
    "priceQuiz": Late("training", "price_quiz"),
    "import": Late("files", "import_hands"),
    "export": Late("files", "export_hands"),
}


class Engine:
    """A worker's engine. All that it keeps between requests is its unfinished long jobs."""

    def __init__(self) -> None:
        jobs = LongJobs(LONG_JOB_HANDLERS)
        self.handlers = {**_STATELESS_HANDLERS, "step": jobs.step, "cancel": jobs.cancel}

    def answer(self, request_json: str) -> str:
        """Refuses bad poker with an error. A request that breaks the protocol's types raises."""
        request = json.loads(request_json)
        try:
            if request["op"] not in self.handlers:
                raise InvalidInput(f"there is no operation '{request['op']}'")
            envelope = {"reply": self.handlers[request["op"]](request)}
        except (IllegalAction, InvalidInput) as error:
            envelope = {"error": _write_refusal(error)}
        return json.dumps(envelope, separators=(",", ":"))


def answer(request_json: str) -> str:
    """One request on its own. The steps of a long job need an `Engine` that lasts."""
    return Engine().answer(request_json)


def _write_refusal(error: IllegalAction | InvalidInput) -> protocol.Refusal:
    is_illegal = isinstance(error, IllegalAction)
    return {"kind": "illegal-action" if is_illegal else "invalid-input", "message": str(error)}
