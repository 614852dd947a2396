"""Reads the data files, which the TypeScript twin shares."""

import json
import os.path
from array import array
from functools import cache
from typing import Any

from holdem_core.kernel.rows import Weights


def read_data(name: str) -> Any:
    path = os.path.join(os.path.dirname(__file__), "data", f"{name}.json")
    with open(path, encoding="utf-8") as file:
        return json.load(file)


@cache
def network(name: str) -> dict[str, Weights]:
    stored = read_data(name)
    step = 1 / stored["stepsPerUnit"]
    return {
        key: Weights(array("d", [n * step for line in lines for n in line]), len(lines[0]))
        for key, lines in stored["tables"].items()
    }
