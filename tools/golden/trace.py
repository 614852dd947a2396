"""Recording requests and their answers."""

import json
from collections.abc import Mapping
from typing import Any

from holdem_core.service import answer
from tools.json_object import Json


class Trace:
    """The steps of one hand or one job, as `web/screens/self-check/trace.ts` reads them."""

    def __init__(self, name: str, tolerances: Mapping[str, float] | None = None) -> None:
        self._heading = _compact({"name": name, "tolerances": tolerances or {}})
        self._steps: list[str] = []
        self.features: set[str] = set()
        """What happened in it that a test of coverage may ask for."""

    def ask(self, **request: Any) -> Json:
        """The reply, which is empty if the request was refused."""
        asked = _compact(request)
        answered = answer(asked)
        self._steps.append(f'{{"request":{asked},"answer":{answered}}}')
        outcome = json.loads(answered)
        if "error" in outcome:
            self.features |= {outcome["error"]["kind"], f"refused: {outcome['error']['message']}"}
        else:
            self.features.add(request["op"])
        reply: Json = outcome.get("reply", {})
        return reply

    def line(self) -> str:
        return f'{self._heading[:-1]},"steps":[{",".join(self._steps)}]}}\n'


def _compact(value: Json) -> str:
    return json.dumps(value, separators=(",", ":"))
